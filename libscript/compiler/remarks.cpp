#include "libscript/compiler/remarks.h"

#include <utility>

namespace maplint::script {

std::string_view Remark::quoted() const {
    const std::size_t first = text.find('\'');
    const std::size_t last = text.rfind('\'');
    return first != last ? std::string_view(text).substr(first + 1, last - first - 1) : "";
}

std::vector<Remark> place_messages(std::span<const EngineMessage> messages,
                                   std::span<const Section> sections) {
    std::vector<Remark> remarks;
    std::string cause;
    bool takes_candidates = false;
    for (const EngineMessage& said : messages) {
        const bool is_error = said.severity == Severity::error;
        if (said.severity == Severity::note) {
            // The list of candidates ends where the next function starts.
            takes_candidates &= !said.text.starts_with("Compiling ");
            if (takes_candidates && contains(said.text, "(") && !said.text.starts_with("Where '")) {
                remarks.back().candidates.push_back(said.text);
            }
        } else if (said.section && *said.section < sections.size()) {
            const Section& section = sections[*said.section];
            const std::uint32_t offset = section.offset_of(said.line, said.column);
            remarks.push_back({is_error, *said.section, section.token_at(offset),
                               section.file().source->at(offset), said.text,
                               is_error ? std::exchange(cause, "") : ""});
            takes_candidates = contains(said.text, " matching signatures to ");
        } else {
            cause = is_error && cause.empty() ? said.text : cause;
            takes_candidates = false;
        }
    }
    if (!cause.empty()) {
        remarks.push_back({.text = cause});
    }
    return remarks;
}

} // namespace maplint::script
