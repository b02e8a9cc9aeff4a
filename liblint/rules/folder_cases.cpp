#include "liblint/rules/folder_cases.h"

#include "liblint/rules/shared_findings.h"

#include <fmt/core.h>

#include <algorithm>

namespace maplint {
namespace {

std::string words_on_folder_case(std::string_view spellings, const std::vector<std::string>& paths) {
    return fmt::format(
        "upper and lower case differ between {} on disk, so maybe a Linux server does not find {}", spellings,
        listed(paths));
}

} // namespace

bool FolderCases::add(FaultSite site, std::string_view asked, std::string_view on_disk) {
    const auto first_difference =
        static_cast<std::size_t>(std::ranges::mismatch(asked, on_disk).in1 - asked.begin());
    const std::size_t end = asked.find('/', first_difference);
    if (end == std::string_view::npos) {
        return false;
    }
    FindingDraft& draft =
        by_spellings_
            .try_emplace({std::string(asked.substr(0, end + 1)), std::string(on_disk.substr(0, end + 1))},
                         report_, file_case)
            .first->second;
    constexpr std::size_t most_compared = 256;
    const bool is_new =
        draft.labels().size() > most_compared || std::ranges::count(draft.labels(), asked) == 0;
    draft.add(std::move(site), is_new ? std::optional<std::string>(asked) : std::nullopt);
    return true;
}

void FolderCases::finish(const std::string& help) {
    const Root* own = facts_.search().own;
    for (auto& [spellings, draft] : by_spellings_) {
        draft.finish({own != nullptr ? own->content().display(".") : facts_.site().path, words_on_folder_case,
                      fmt::format("{} and {}", spellings.first, spellings.second)},
                     help);
    }
}

} // namespace maplint
