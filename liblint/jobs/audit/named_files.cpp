#include "liblint/jobs/audit/named_files.h"

#include "libgame/publishing.h"
#include "libmap/content/res_file.h"

namespace maplint {
namespace {

struct KnownForm {
    std::string_view wildcard;
    Role role;
    std::string_view may_name;
};

constexpr auto known_forms = std::to_array<KnownForm>({
    {"*.mdl", Role::model, "*"},
    {"*.gmr", Role::model_list, "*"},
    {"*.gsr", Role::sound_list, "sound/*"},
    {"sound/*sentences*.txt", Role::sentences, "sound/*"},
    {"sprites/*.txt", Role::weapon_hud, "sprites/*"},
    {"events/*.txt", Role::muzzle_flash, "sprites/*"},
    {"overviews/*.txt", Role::overview, "overviews/*"},
    {"maps/*_detail.txt", Role::detail_textures, "gfx/*"},
});

/// Settings, and the data of scripts and plugins. At the top, other texts are lists that people have made.
bool may_hold_paths(const Game& game, std::string_view path) {
    if (folder_of(path).empty()) {
        return iends_with(path, ".cfg");
    }
    const bool is_in = istarts_with(path, "scripts/") || istarts_with(path, game.server.addons);
    return (is_in && (may_hold_settings(path) || iends_with(path, ".ent"))) ||
           (istarts_with(path, "maps/") && iends_with(path, ".cfg"));
}

NamedFiles named_as(const KnownForm& form, const Surroundings& around, const File& file) {
    const Dependencies& dependencies = around.assets.dependencies(file, form.role);
    NamedFiles named;
    for (const Dependency& dependency : dependencies.files) {
        named.paths.push_back(dependency.target.path);
    }
    if (dependencies.is_unread()) {
        named.suspicion = {Suspicion::Reach::download, file.display() + " could not be read",
                           std::string(form.may_name)};
    } else if (dependencies.is_damaged_model) {
        named.suspicion = {Suspicion::Reach::model,
                           file.display() + " is damaged, and a whole copy may need them",
                           std::string(without_extension(file.path)) + "*.mdl"};
    }
    return named;
}

NamedFiles named_in_text(const Surroundings& around, const File& file) {
    NamedFiles named;
    if (iends_with(file.path, ".as")) {
        const Parsed<script::ScriptFile>& parsed = around.files.script(file);
        if (!parsed.value) {
            throw FileError(file.display(), parsed.damage);
        }
        for (const script::Token& token : parsed.value->tokens.live) {
            if (token.kind == script::TokenKind::string) {
                add_paths_for(script::string_value(token), named.paths);
            }
        }
    } else if (may_hold_paths(*around.layout.game, file.path)) {
        const DataFile data(
            std::make_shared<const Source>(file.path, file.open()->read_start(limits::list_file.most)));
        for (const auto& [word, nothing] : data.words) {
            add_paths_for(word, named.paths);
        }
    }
    return named;
}

} // namespace

bool Suspicion::includes(std::string_view path) const {
    const AssetKind kind = kind_of(path);
    const bool is_binary =
        kind != AssetKind::other || is_picture(path) || iends_with(path, ".wad") || iends_with(path, ".bsp");
    const bool is_of_its_kind =
        reach == Reach::any_file || (reach == Reach::download && !why_never_sent(path)) ||
        (reach == Reach::model && (kind == AssetKind::model || kind == AssetKind::sprite)) ||
        (reach == Reach::text && !is_binary);
    return (is_of_its_kind || !wildcard.ends_with('*')) && matches_wildcard(wildcard, path);
}

void add_paths_for(std::string_view word, std::vector<std::string>& paths) {
    if (extension_of(word).empty() || !is_letter(extension_of(word).front())) {
        return;
    }
    word.remove_prefix(word.find_first_not_of("*+!"));
    for (const std::string_view base : {"", "sound/", "models/", "sprites/", "scripts/maps/"}) {
        if (std::optional<std::string> path = join_path(base, word)) {
            paths.push_back(std::move(*path));
        }
    }
}

NamedFiles files_named_by(const Surroundings& around, const File& file) {
    const auto* form = std::ranges::find_if(
        known_forms, [&](const KnownForm& one) { return matches_wildcard(one.wildcard, file.path); });
    try {
        return form != known_forms.end() ? named_as(*form, around, file) : named_in_text(around, file);
    } catch (const FileError&) {
        return {.suspicion = Suspicion{.why = file.display() + " could not be read"}};
    }
}

} // namespace maplint
