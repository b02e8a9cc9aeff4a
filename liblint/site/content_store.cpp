#include "liblint/site/content_store.h"

#include "liblint/site/install/stock_evidence.h"
#include "libmap/content/pak.h"

#include <fmt/core.h>

namespace maplint {

const Root& ContentStore::add_archive(std::unique_ptr<Content> content,
                                      const std::map<std::string, Fingerprint>& fingerprints) {
    const Root& root = archives_.emplace_back(std::move(content));
    for (const auto& [path, fingerprint] : fingerprints) {
        if (const File* file = root.find(path)) {
            files_.remember(*file, fingerprint);
        }
    }
    return root;
}

const StockList* ContentStore::stock_list(const std::string& path) {
    const auto read = [&] {
        return StockList(*read_plain_text(*open_file(to_path(path)), limits::list_file));
    };
    return path.empty() ? nullptr : &stock_lists_.get(path, read);
}

void ContentStore::settle_stock(Layout& layout) {
    SearchOrder& search = layout.search;
    if (const StockList* list = stock_list(layout.stock_list)) {
        const std::string why = why_list_is_wrong(*list, layout);
        if (why.empty()) {
            search.stock_list = list;
            return;
        }
        layout.wrong_list = fmt::format("{} is not used as the stock list: {}", layout.stock_list, why);
    }
    if (layout.game->install.mixes_files) {
        search.game_roots.clear();
    }
    if (layout.mixed_root == nullptr && !search.fresh_server &&
        is_copy_of_the_game(*layout.game, *search.own)) {
        layout.mixed_root = search.game_roots.empty() ? search.own : nullptr;
    }
}

void ContentStore::add_paks(SearchOrder& search) {
    for (const Root* root : search.roots) {
        // The engine counts on until one is absent.
        for (int number = 0; root->folder(); ++number) {
            const File* pak = root->find(fmt::format("pak{}.pak", number));
            if (pak == nullptr) {
                break;
            }
            const Parsed<StringSet>& paths = paks_.get(pak, [pak] {
                return parse_or_damage<StringSet>([pak] { return read_pak_paths(*pak->open()); });
            });
            if (paths.value) {
                search.packed_files.push_back(paths.value.get());
            } else {
                search.has_unread_pak = true;
            }
        }
    }
}

const Surroundings& ContentStore::surroundings_of(Layout layout) {
    const FgdClasses& classes = classes_.try_emplace(layout.fgds, layout.fgds).first->second;
    settle_stock(layout);
    if (layout.game->install.mixes_files) {
        add_paks(layout.search);
    }
    const ApiFile* api = nullptr;
    if (!layout.script_api.empty()) {
        api = &api_files_.try_emplace(layout.script_api, layout.script_api).first->second;
        // One that the user named must be whole, whether or not a map has scripts.
        if (layout.script_api_is_named) {
            api->get();
        }
    }
    const auto known = std::ranges::find(surroundings_, layout, &Surroundings::layout);
    return known != surroundings_.end() ? *known
                                        : surroundings_.emplace_back(std::move(layout), files_, classes, api);
}

} // namespace maplint
