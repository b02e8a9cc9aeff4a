#include "liblint/analysis/needs/key_files.h"
#include "liblint/analysis/needs/unused_weapons.h"
#include "liblint/site/install/game_folder.h"
#include "libmap/content/asset_path.h"

#include <map>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace maplint {
namespace {

/// A path that starts with no more than a top folder could name most of a server.
bool has_own_start(std::string_view wildcard, std::string_view scripts_folder) {
    const std::string_view start = before(wildcard, "*");
    const std::size_t top = istarts_with(start, scripts_folder) ? scripts_folder.size() : start.find('/') + 1;
    return top > 0 && start.size() > top;
}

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
        for (const script::UnresolvedPath& path : scripts_.effects().unresolved_paths) {
            add_computed_path(path);
        }
        add_given_keys();
        note_gaps();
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
                                     : builder_.resolved("", file.path);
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
            } else if (needed.located.access_fault != nullptr) {
                builder_.note_unread(needed.path);
            } else if (needed.located.file != nullptr) {
                builder_.note_unread(needed.path);
                builder_.needs().damaged.push_back(
                    {needed.located.file, builder_.facts().files().script(*needed.located.file).damage});
            }
        }
        for (const EntryScript& entry : scripts_.malformed) {
            builder_.add(entry.target, request, cause_of(entry));
        }
    }

    void add_given_keys() {
        std::vector<SourceLocation> computed;
        for (const script::GivenKey& given : scripts_.effects().given_keys) {
            const Cause cause{
                ids_by_source_.at(given.location.source), nullptr, {}, given.location, &purposes::entity_key};
            if (!is_in_custom_script(given.location)) {
                continue;
            }
            for (const script::FileUse& pattern : add_given_key(builder_, given, cause)) {
                add_use(pattern);
                if (computed.empty() || computed.back().source != given.location.source ||
                    computed.back().offset != given.location.offset) {
                    computed.push_back(given.location);
                }
            }
        }
        for (const SourceLocation location : computed) {
            add_computed_path({.location = location, .has_gaps = true});
        }
    }

    void note_gaps() {
        for (const std::string& path : scripts_.missing) {
            builder_.note_gap(path);
        }
        if (!scripts_.only_stock_is_unread) {
            builder_.note_gap(scripts_.unseen_script.empty() ? scripts_.unread.front()
                                                             : scripts_.unseen_script);
        }
        if (const MapCfg* cfg = builder_.facts().cfg(); cfg != nullptr && !cfg->readable) {
            builder_.note_unread(cfg->source->name());
        }
        if (const AccessFault* access_fault = builder_.facts().cfg_access_fault()) {
            builder_.note_unread(access_fault->display());
        }
        if (!scripts_.unseen_entities.empty()) {
            builder_.note_gap(scripts_.unseen_entities);
        }
    }

    bool is_in_custom_script(SourceLocation location) const {
        return builder_.needs().files.at(ids_by_source_.at(location.source)).is_custom();
    }

    void add_computed_path(const script::UnresolvedPath& unresolved) {
        const auto found = computed_.find({unresolved.location.source, unresolved.location.offset});
        if (!is_in_custom_script(unresolved.location) || (unresolved.has_gaps && found == computed_.end())) {
            return;
        }
        ComputedPath path = unresolved.has_gaps ? found->second : ComputedPath{};
        path.location = unresolved.location;
        path.files_found += unresolved.values_found;
        path.is_searched = unresolved.has_gaps && path.blind_forms.empty();
        if (!path.is_searched) {
            builder_.note_gap(file_and_line(path.location), "loads a path that could not be worked out");
        }
        builder_.needs().computed_paths.push_back(std::move(path));
    }

    bool is_hud_of_an_unused_weapon(std::string_view path) {
        if (!istarts_with(path, "sprites/") || !iends_with(path, ".txt")) {
            return false;
        }
        if (!unused_classes_) {
            unused_classes_ = find_unused_classes(builder_.facts());
        }
        return unused_classes_->contains(without_extension(file_name_of(path)));
    }

    FileRequest request_for(const script::FileUse& use, std::string_view path, const Doubt* doubt) {
        doubt = is_hud_of_an_unused_weapon(path) ? &doubts::unused_weapon : doubt;
        if (use.kind == script::FileUse::Kind::weapon_hud) {
            return {Role::weapon_hud, Delivery::only_if_listed, doubt};
        }
        if (use.kind == script::FileUse::Kind::sound_list) {
            return {Role::sound_list, Delivery::server_only, doubt};
        }
        FileRequest request = asset_request(path, doubt);
        if (use.kind != script::FileUse::Kind::entity_key) {
            request.delivery =
                use.kind == script::FileUse::Kind::precache ? Delivery::by_script : Delivery::server_only;
        }
        return request;
    }

    Cause cause_of(const script::FileUse& use) const {
        constexpr std::array by_kind{&purposes::precache,  &purposes::weapon_hud, &purposes::entity_file,
                                     &purposes::data_file, &purposes::string,     &purposes::entity_key,
                                     &purposes::entity_key};
        return {ids_by_source_.at(use.location.source),
                nullptr,
                {},
                use.location,
                by_kind[static_cast<std::size_t>(use.kind)]};
    }

    void add_matches(const script::FileUse& use, const std::string& wildcard) {
        constexpr std::size_t most_searches = 256;
        ComputedPath& path = computed_[{use.location.source, use.location.offset}];
        if (!has_own_start(wildcard, game_.folders.scripts) || ++searches_ > most_searches) {
            path.blind_forms.push_back(wildcard);
            builder_.needs().open_paths.push_back({use, wildcard});
            return;
        }
        const Tree& matches = builder_.paths().matches_of(wildcard);
        for (const File* file : matches.files) {
            builder_.add(builder_.resolved("", file->path),
                         request_for(use, file->path, &doubts::only_a_match), cause_of(use), true);
        }
        for (const AccessFault* access_fault : matches.access_faults) {
            const std::string& hidden = access_fault->is_folder() ? wildcard : access_fault->path;
            builder_.add(
                builder_.keep({hidden, hidden, lower(hidden), {FileStatus::unknown, nullptr, access_fault}}),
                request_for(use, hidden, &doubts::only_a_match), cause_of(use));
        }
        path.files_found += matches.files.size();
    }

    void add_pattern(const script::FileUse& use, std::string_view value) {
        const std::string wildcard = join_path(use.base, script::as_wildcard(value)).value_or("*");
        const NeededFile& source = builder_.needs().files.at(ids_by_source_.at(use.location.source));
        if (source.is_custom() &&
            (use.kind != script::FileUse::Kind::data_file || may_be_own_data(game_, value))) {
            add_matches(use, wildcard);
        } else if (source.is_custom() || !is_the_games_own(game_, *source.located.file->root)) {
            // The game's own scripts load its own files, but this one may be a changed copy.
            builder_.needs().open_paths.push_back({use, wildcard});
        }
    }

    void add_use(const script::FileUse& use) {
        using Kind = script::FileUse::Kind;
        const std::string value = value_for_map(use, builder_.facts().site().name);
        if (script::has_gap(value)) {
            add_pattern(use, value);
            return;
        }
        const Resolved& target = builder_.resolved(use.base, value);
        const Doubt* doubt =
            use.sure || placed_classes_.contains(use.spawned_by) ? nullptr : &doubts::conditional_line;
        const FileRequest request = request_for(use, target.path, doubt);
        const Cause cause = cause_of(use);
        const bool in_stock_script = !builder_.needs().files.at(cause.parent).is_custom();
        if (target.located.present() || target.located.access_fault != nullptr ||
            (request.delivery != Delivery::server_only && !in_stock_script)) {
            builder_.add(target, request, cause);
        } else if (!in_stock_script && (use.kind != Kind::data_file || may_be_own_data(game_, value))) {
            builder_.needs().unmatched_mentions.push_back({&target, no_file, cause, request});
        }
        used_paths_.push_back(target.key);
    }

    /// A string may be just the end of a path that is used, from one of its folders on.
    bool is_tail_of_a_used_path(std::string_view text) {
        for (std::string_view tail : std::exchange(used_paths_, {})) {
            for (; !tail.empty(); tail.remove_prefix(std::min(before(tail, "/").size() + 1, tail.size()))) {
                used_tails_.insert(tail);
            }
        }
        return used_tails_.contains(lower(join_path("", text).value_or("")));
    }

    void add_mention(const script::FileUse& use) {
        const AssetKind kind = kind_of(use.value);
        const Cause cause = cause_of(use);
        if (!is_in_custom_script(use.location)) {
            return;
        }
        const std::string_view usual_base = kind == AssetKind::sound ? "sound/" : "";
        for (const std::string_view base :
             {usual_base, std::string_view(kind == AssetKind::sound ? "" : "sprites/"),
              game_.folders.scripts}) {
            const Resolved& target = builder_.resolved(base, use.value);
            if (target.located.present() || target.located.access_fault != nullptr) {
                FileRequest request = asset_request(target.path, &doubts::only_a_string);
                request.delivery =
                    istarts_with(target.path, "scripts/") ? Delivery::server_only : Delivery::by_script;
                builder_.add(target, request, cause);
                return;
            }
        }
        if (!is_tail_of_a_used_path(use.value)) {
            builder_.needs().unmatched_mentions.push_back(
                {&builder_.resolved(usual_base, use.value), no_file, cause});
        }
    }

    NeedsBuilder& builder_;
    const Game& game_ = builder_.game();
    const MapScripts& scripts_;
    std::unordered_map<const Source*, FileId> ids_by_source_;
    std::unordered_set<const script::Symbol*> placed_classes_;
    std::map<std::pair<const Source*, std::uint32_t>, ComputedPath> computed_;
    std::size_t searches_ = 0;
    std::optional<ViewSet> unused_classes_;
    std::vector<std::string_view> used_paths_; ///< Those that are not yet in used_tails_.
    ViewSet used_tails_;
};

} // namespace

void add_script_files(NeedsBuilder& builder) {
    ScriptFiles(builder).add_all();
}

} // namespace maplint
