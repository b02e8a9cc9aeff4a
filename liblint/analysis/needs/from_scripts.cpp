#include "liblint/analysis/needs/builder.h"
#include "libmap/content/asset_path.h"

#include <unordered_map>
#include <unordered_set>

namespace maplint {
namespace {

class ScriptFiles {
public:
    explicit ScriptFiles(NeedsBuilder& builder) : builder_(builder), scripts_(builder.facts().scripts()) {
        for (const auto& [classname, known] : builder.facts().entities().classes()) {
            if (!known.is_stock && known.registration != nullptr && known.registration->reached &&
                builder.facts().entities().is_placed(known.members.front())) {
                placed_classes_.insert(known.registration->script_class);
            }
        }
        placed_classes_.erase(nullptr);
    }

    void add_all() {
        add_sources();
        for (const script::FileUse& use : scripts_.effects().files) {
            if (use.kind != script::FileUse::Kind::mention) {
                add_use(use);
            }
        }
        for (const script::FileUse& use : scripts_.effects().files) {
            if (use.kind == script::FileUse::Kind::mention) {
                add_mention(use);
            }
        }
        builder_.needs().incomplete |= !scripts_.missing.empty() || !scripts_.only_stock_is_unread;
    }

private:
    static Cause cause_of(const EntryScript& entry) {
        return {no_file, entry.entity, entry.entity != nullptr ? "m_iszScriptFile" : "map_script",
                entry.location};
    }

    void add_sources() {
        const FileRequest request{.delivery = Delivery::server_only};
        std::vector<FileId> ids;
        for (const script::ModuleFile& file : scripts_.module->files()) {
            if (file.includer) {
                const Resolved& target =
                    file.leaves_root ? builder_.keep({.written = file.path, .fault = PathFault::leaves_root})
                                     : builder_.resolve_made("", file.path);
                ids.push_back(builder_.add(
                    target, request,
                    {ids[*file.includer], nullptr, {}, file.include.location, &purposes::include}));
            } else {
                const EntryScript& entry = scripts_.entries[file.entry];
                ids.push_back(builder_.add(entry.target, request, cause_of(entry)));
            }
            if (ids.back() == no_file) {
                continue;
            }
            NeededFile& needed = builder_.needs().files.at(ids.back());
            needed.is_script = true;
            if (file.script != nullptr) {
                ids_by_source_[file.script->source.get()] = ids.back();
            } else if (needed.located.file != nullptr) {
                builder_.needs().damaged.push_back(
                    {needed.located.file,
                     builder_.facts().site().around->files->script(*needed.located.file).damage});
            }
        }
        for (const EntryScript& entry : scripts_.malformed) {
            builder_.add(entry.target, request, cause_of(entry));
        }
    }

    void add_use(const script::FileUse& use) {
        using Kind = script::FileUse::Kind;
        const Resolved& target =
            builder_.resolve_made(use.base, value_for_map(use, builder_.facts().site().name));
        const Doubt* doubt =
            use.sure || placed_classes_.contains(use.spawned_by) ? nullptr : &doubts::conditional_line;
        FileRequest request = asset_request(target.path, doubt);
        request.delivery = Delivery::by_script;
        const Purpose* purpose = &purposes::precache;
        if (use.kind == Kind::weapon_hud) {
            request = {Role::weapon_hud, Delivery::only_if_listed, doubt};
            purpose = &purposes::weapon_hud;
        } else if (use.kind == Kind::entity_file) {
            request.delivery = Delivery::server_only;
            purpose = &purposes::entity_file;
        }
        const Cause cause{ids_by_source_.at(use.location.source), nullptr, {}, use.location, purpose};
        const bool in_stock_script = !builder_.needs().files.at(cause.parent).is_custom();
        if (target.located.present() || target.located.obstacle != nullptr ||
            (use.kind != Kind::entity_file && !in_stock_script)) {
            builder_.add(target, request, cause);
        } else if (!in_stock_script) {
            builder_.needs().unmatched_mentions.push_back({&target, no_file, cause, request});
        }
        for (std::string_view tail = target.key; !tail.empty();
             tail.remove_prefix(std::min(before(tail, "/").size() + 1, tail.size()))) {
            used_tails_.insert(tail);
        }
    }

    void add_mention(const script::FileUse& use) {
        const AssetKind kind = kind_of(use.value);
        const Cause cause{
            ids_by_source_.at(use.location.source), nullptr, {}, use.location, &purposes::string};
        if (!builder_.needs().files.at(cause.parent).is_custom()) {
            return;
        }
        const std::string_view usual_base = kind == AssetKind::sound ? "sound/" : "";
        for (const std::string_view base :
             {usual_base, std::string_view(kind == AssetKind::sound ? "" : "sprites/"), scripts_folder}) {
            Resolved target = resolve(builder_.facts().search(), base, use.value, Writer::other_file);
            if (target.located.present() || target.located.obstacle != nullptr) {
                FileRequest request = asset_request(target.path, &doubts::only_a_string);
                request.delivery =
                    istarts_with(target.path, "scripts/") ? Delivery::server_only : Delivery::by_script;
                builder_.add(builder_.keep(std::move(target)), request, cause);
                return;
            }
        }
        if (!used_tails_.contains(lower(join_path("", use.value).value_or("")))) {
            builder_.needs().unmatched_mentions.push_back(
                {&builder_.resolve_made(usual_base, use.value), no_file, cause});
        }
    }

    NeedsBuilder& builder_;
    const MapScripts& scripts_;
    std::unordered_map<const Source*, FileId> ids_by_source_;
    std::unordered_set<const script::Symbol*> placed_classes_;
    ViewSet used_tails_; ///< Each used path from each of its folders on: a string may be just such a part.
};

} // namespace

void add_script_files(NeedsBuilder& builder) {
    ScriptFiles(builder).add_all();
}

} // namespace maplint
