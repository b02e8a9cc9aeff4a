#include "liblint/site/content_store.h"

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

const Surroundings& ContentStore::surroundings_of(Layout layout) {
    const FgdClasses& classes = classes_.try_emplace(layout.fgds, layout.fgds).first->second;
    if (const std::string& path = layout.stock_list; !path.empty()) {
        layout.search.stock_list = &stock_lists_.get(
            path, [&] { return StockList(*read_plain_text(*open_file(to_path(path)), limits::list_file)); });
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
