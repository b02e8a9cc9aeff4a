#include "libgame/games.h"
#include "liblint/analysis/needs/builder.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

// The files that a map needs by its name, its settings and its author's word.
namespace maplint {
namespace {

/// False when the map has no such file.
bool add_side_file(NeedsBuilder& builder, std::string_view suffix, Lookup found, FileRequest request,
                   const Purpose* purpose) {
    if (found.file == nullptr && found.access_fault == nullptr) {
        return false;
    }
    const std::string& name = builder.facts().site().name;
    const std::string_view on_disk = found.file != nullptr ? file_name_of(found.file->path) : "";
    // The suffix is not the mapper's to spell, so any case of it will do.
    const std::string asked =
        fmt::format("maps/{}{}", name,
                    iends_with(on_disk, suffix) ? on_disk.substr(on_disk.size() - suffix.size()) : suffix);
    // A stock map's briefing is stock too. Any other side file is the map's own, since it was named.
    const bool is_stock =
        purpose == &purposes::briefing && builder.facts().search().locate(asked).status == FileStatus::stock;
    const FileStatus status = is_stock ? FileStatus::stock : FileStatus::found;
    const Located located{found.file != nullptr ? status : FileStatus::unknown, found.file,
                          found.access_fault};
    builder.add(builder.keep({asked, asked, lower(asked), located}), request, {.purpose = purpose});
    return true;
}

bool add_side_file(NeedsBuilder& builder, std::string_view suffix, FileRequest request,
                   const Purpose* purpose) {
    const MapFacts& facts = builder.facts();
    const AccessFault* failed_read = suffix == ".cfg" ? facts.cfg_access_fault() : nullptr;
    failed_read = suffix == ".res" ? facts.res_access_fault() : failed_read;
    return add_side_file(builder, suffix,
                         failed_read != nullptr ? Lookup{nullptr, failed_read}
                                                : facts.site().side_file(suffix),
                         request, purpose);
}

void add_overview(NeedsBuilder& builder) {
    const std::string& name = builder.facts().site().name;
    const Resolved& text = builder.resolved("overviews/", name + ".txt");
    const Cause cause{.purpose = &purposes::overview};
    const auto may_be_there = [&](const Located& located) {
        return located.present() || (located.access_fault != nullptr &&
                                     (located.access_fault->root == builder.facts().search().own ||
                                      !located.access_fault->is_folder()));
    };
    if (!may_be_there(text.located)) {
        return;
    }
    bool has_image = false;
    for (const std::string_view extension : {".bmp", ".tga"}) {
        if (const Resolved& image = builder.resolved("overviews/", name + std::string(extension));
            may_be_there(image.located)) {
            builder.add(image,
                        {.delivery = Delivery::only_if_listed,
                         .doubt = has_image ? &doubts::second_overview : nullptr},
                        cause);
            has_image = true;
        }
    }
    if (has_image || (text.located.status == FileStatus::found &&
                      builder.names_files(*text.located.file, Role::overview))) {
        builder.add(text,
                    {text.located.status == FileStatus::stock ? Role::plain : Role::overview,
                     Delivery::only_if_listed},
                    cause);
    }
}

void add_side_files_of_other_games(NeedsBuilder& builder) {
    const MapSite& site = builder.facts().site();
    for (const std::string_view suffix : side_files_of_any_game()) {
        // Sven Co-op's server reads this one by itself, and the players of other games download it.
        const bool is_briefing = suffix == ".txt";
        const bool is_known = builder.needs().find(fmt::format("maps/{}{}", site.name, suffix)) != nullptr;
        if (const File* file = site.side_file(suffix).file;
            file != nullptr && suffix != ".bsp" && !is_known) {
            add_side_file(builder, suffix, {file},
                          {.delivery = is_briefing ? Delivery::only_if_listed : Delivery::server_only,
                           .doubt = &doubts::other_game},
                          &purposes::side_file);
        }
    }
}

FileRequest request_for(SettingValue value) {
    switch (value) {
    case SettingValue::model_list:
        return {Role::model_list, Delivery::server_only};
    case SettingValue::sound_list:
        return {Role::sound_list, Delivery::server_only};
    case SettingValue::sentences:
        return {Role::sentences, Delivery::server_only};
    default:
        return {Role::plain, Delivery::listed};
    }
}

void add_setting_file(NeedsBuilder& builder, const KnownSetting& known, const MapSetting& setting) {
    const Cause cause{no_file, setting.world, known.name, setting.location};
    if (known.value == SettingValue::player_models) {
        for (const std::string_view model : split(setting.value, ';')) {
            builder.add(
                builder.resolved(builder.game().server.player_models, fmt::format("{0}/{0}.mdl", model)),
                {Role::model}, cause);
        }
        return;
    }
    const std::string base =
        known.top_folder.empty() ? "" : fmt::format("{}/{}/", known.top_folder, builder.facts().site().name);
    const Resolved& target = builder.resolved(base, setting.value);
    FileRequest request = request_for(known.value);
    if (known.value == SettingValue::materials && !target.located.present()) {
        // One guide gives this path from the root.
        if (const Resolved& from_root = builder.resolved("", setting.value);
            from_root.located.present() || from_root.located.access_fault != nullptr) {
            builder.add(from_root, request, cause);
            request.doubt = &doubts::other_base;
        }
    }
    builder.add(target, request, cause);
}

} // namespace

void add_side_files(NeedsBuilder& builder) {
    const MapSite& site = builder.facts().site();
    const FileRequest for_server{.delivery = Delivery::server_only};
    if (builder.facts().bsp() != nullptr) {
        add_side_file(builder, ".bsp", site.own_file(), for_server, &purposes::map);
    }
    for (const std::string_view suffix : builder.game().folders.server_side_files) {
        add_side_file(builder, suffix, for_server, &purposes::side_file);
    }
    add_side_file(builder, builder.game().folders.saved_state,
                  {.delivery = Delivery::server_only, .doubt = &doubts::saved_here}, &purposes::side_file);
    if (const std::string_view briefing = builder.game().folders.briefing; !briefing.empty()) {
        add_side_file(builder, briefing,
                      {.delivery = Delivery::only_if_listed, .doubt = &doubts::only_a_briefing},
                      &purposes::briefing);
    } else if (!add_side_file(builder, "_motd.txt", for_server, &purposes::motd) && !site.game_is_a_guess) {
        add_side_file(builder, ".txt", for_server, &purposes::motd);
    }
    add_side_file(builder, "_detail.txt", {Role::detail_textures, Delivery::only_if_listed},
                  &purposes::detail_list);
    add_overview(builder);
    if (site.game_is_a_guess) {
        add_side_files_of_other_games(builder);
    }
}

void add_setting_files(NeedsBuilder& builder) {
    for (const KnownSetting& known : builder.game().cfg.known) {
        if (const auto setting =
                known.in_worldspawn_too ? builder.facts().setting(known.name) : std::nullopt) {
            add_setting_file(builder, known, *setting);
        }
    }
}

void add_declared_files(NeedsBuilder& builder) {
    for (const std::string& pattern : builder.facts().site().extra_files) {
        std::vector<std::string_view> paths = builder.facts().search().paths_in(folder_of(pattern));
        std::erase_if(paths, [&](std::string_view path) { return !matches_wildcard(pattern, path); });
        for (const Root* root : builder.facts().search().roots) {
            for (const AccessFault* access_fault : root->tree_under(folder_of(pattern)).access_faults) {
                if (folder_of(pattern).size() >= access_fault->path.size() && access_fault->is_folder()) {
                    paths.emplace_back(pattern);
                } else if (matches_wildcard(pattern, access_fault->path)) {
                    paths.emplace_back(access_fault->path);
                }
            }
        }
        if (paths.empty()) {
            paths.emplace_back(pattern);
        }
        for (const std::string_view path : paths) {
            FileRequest request = asset_request(path);
            if (istarts_with(path, "scripts/") || why_never_sent(builder.game(), path)) {
                request.delivery = Delivery::server_only;
            }
            builder.add(builder.resolved("", path), request, {.purpose = &purposes::declared});
        }
    }
}

} // namespace maplint
