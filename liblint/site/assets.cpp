#include "liblint/site/assets.h"

#include "libmap/content/asset_path.h"
#include "libmap/content/model.h"

#include <fmt/core.h>

#include <utility>

namespace maplint {
namespace {

class DependencyFinder {
public:
    DependencyFinder(const Layout& layout, const FileCache& cache) : layout_(layout), cache_(cache) {}

    Dependencies find(const File& file, Role role) {
        try {
            if (role == Role::model) {
                add_model(file);
            } else {
                add_list(file, role);
            }
        } catch (const LimitError&) {
            throw;
        } catch (const FileError& error) {
            found_.damage = error.reason();
        }
        return std::move(found_);
    }

private:
    Dependency& add(std::string_view base, std::string_view value, FileRequest request,
                    const Purpose* purpose, SourceLocation location = {}) {
        return found_.files.emplace_back(
            Dependency{resolve(layout_, base, value, Writer::other_file), request, purpose, location});
    }

    void add_model(const File& file) {
        const Parsed<Asset>& parsed = cache_.asset(file);
        found_.damage = parsed.damage;
        found_.is_damaged_model = parsed.value && parsed.value->damage;
        if (const Asset* asset = parsed.value.get(); asset != nullptr && asset->model) {
            add_files_of(*asset->model, file);
        }
    }

    /// Half-Life opens the name that the model stores, which is another once the model was renamed.
    void add_sequence_file(const std::string& beside, const std::string& stored) {
        const auto add_one = [this](std::string_view path, const Doubt* doubt) {
            add("", path, {.delivery = Delivery::only_if_listed, .doubt = doubt}, &purposes::sequence_file)
                .case_is_free = true;
        };
        const Resolved other = resolve(layout_, "", stored, Writer::other_file);
        const bool has_other =
            iends_with(stored, ".mdl") && other.located.present() && !iequals(other.path, beside);
        const bool is_beside = !has_other || layout_.search.locate(beside).present();
        add_one(beside, is_beside ? nullptr : &doubts::stored_name);
        if (has_other) {
            add_one(stored, is_beside ? &doubts::stored_name : nullptr);
        }
    }

    void add_files_of(const Model& model, const File& file) {
        const std::string stem(without_extension(file.path));
        const FileRequest companion{.delivery = Delivery::only_if_listed};
        if (model.needs_texture_file) {
            add("", stem + "T.mdl", companion, &purposes::texture_file).case_is_free = true;
        }
        for (int group = 1; group <= model.sequence_files; ++group) {
            const auto index = static_cast<std::size_t>(group - 1);
            add_sequence_file(fmt::format("{}{:02}.mdl", stem, group),
                              index < model.stored_sequence_files.size() ? model.stored_sequence_files[index]
                                                                         : "");
        }
        for (const std::string& sound : model.sounds) {
            add("sound/", sound, {.doubt = &doubts::unplayed}, &purposes::event_sound);
        }
        for (const std::string& sprite : model.sprites) {
            add("", sprite, {.doubt = &doubts::unplayed}, &purposes::muzzle_flash);
        }
        for (const std::string& flash : model.muzzle_flashes) {
            add("events/", flash, {.role = Role::muzzle_flash, .doubt = &doubts::unplayed},
                &purposes::muzzle_flash);
        }
        if (istarts_with(file.path, layout_.game->server.player_models)) {
            add("", stem + ".bmp", {.doubt = &doubts::preview}, &purposes::preview).case_is_free = true;
        }
    }

    void add_list(const File& file, Role role) {
        constexpr std::array<ListKind, role_count> kinds{
            ListKind::replacements, ListKind::replacements,    ListKind::replacements, ListKind::replacements,
            ListKind::sentences,    ListKind::detail_textures, ListKind::weapon_hud,   ListKind::muzzle_flash,
            ListKind::overview,     ListKind::sentences};
        found_.list = std::make_unique<const ListFile>(file.open()->read_all(limits::list_file),
                                                       kinds[static_cast<std::size_t>(role)]);
        for (const ListEntry& entry : found_.list->entries) {
            if (role == Role::model_list || role == Role::sound_list) {
                add_substitute(entry, role == Role::sound_list ? "sound/" : "");
            } else if (role == Role::sentence_names) {
                define_sentence(entry);
            } else if (role == Role::sentences) {
                define_sentence(entry);
                add_word(entry);
            } else if (role == Role::detail_textures) {
                add("gfx/", entry.value,
                    {.delivery = Delivery::only_if_listed, .doubt = &doubts::detail_image},
                    &purposes::detail_image, entry.location);
            } else if (role == Role::overview) {
                Dependency& image = add("", entry.value, {.delivery = Delivery::only_if_listed},
                                        &purposes::overview_image, entry.location);
                image.request.doubt = image.target.located.present() ? nullptr : &doubts::only_an_overview;
            } else if (role == Role::weapon_hud) {
                add("sprites/", entry.value,
                    {.delivery = Delivery::only_if_listed,
                     .doubt = entry.sure ? nullptr : &doubts::small_screens},
                    &purposes::hud_sprite, entry.location);
            } else {
                add("", entry.value, {}, &purposes::flash_sprite, entry.location);
            }
        }
    }

    void add_substitute(const ListEntry& entry, std::string_view base) {
        const auto without_mark = [](std::string_view value) {
            return value.substr(value.starts_with('*') ? 1 : 0);
        };
        const std::string original = join_path(base, without_mark(entry.name)).value_or("");
        found_.replaced.insert(lower(original));
        const AssetKind kind = kind_of(entry.value);
        if (kind == AssetKind::other || (kind == AssetKind::sound) == base.empty()) {
            return;
        }
        const bool has_original = layout_.search.locate(original).present();
        add(base, without_mark(entry.value),
            asset_request(entry.value, has_original ? &doubts::idle_original : &doubts::no_original),
            &purposes::substitute, entry.location)
            .original = lower(original);
        found_.substitute_by_original.try_emplace(lower(original), found_.files.size() - 1);
    }

    void define_sentence(const ListEntry& entry) {
        if (entry.name.data() == std::exchange(last_sentence_, entry.name.data())) {
            return;
        }
        const std::string name = lower(entry.name);
        words_of_sentence_ = &found_.words_by_sentence[name];
        words_of_group_ = &found_.words_by_sentence[std::string(without_number(name))];
    }

    void add_word(const ListEntry& entry) {
        const auto [index, is_new] = words_[entry.sure ? 1 : 0].insert(entry.value);
        std::size_t& dependency = words_[entry.sure ? 1 : 0].at(index);
        if (is_new) {
            dependency = found_.files.size();
            Dependency& word = add(
                "sound/", entry.value + ".wav",
                {.delivery = Delivery::only_if_listed, .doubt = entry.sure ? nullptr : &doubts::odd_sentence},
                &purposes::word, entry.location);
            if (const std::string* other =
                    word.target.located.present() ? nullptr : other_extension(word.target.key)) {
                word.target = resolve(layout_, "sound/", entry.value + "." + *other, Writer::other_file);
            }
        }
        found_.files[dependency].sentences.push_back(entry.name);
        words_of_sentence_->push_back(dependency);
        words_of_group_->push_back(dependency);
    }

    /// A word that is no .wav may have any audio extension.
    const std::string* other_extension(std::string_view lower_path) {
        const std::string_view stem = without_extension(lower_path);
        if (!listed_folders_.contains(folder_of(stem)) && listed_folders_.emplace(folder_of(stem)).second) {
            for (const std::string_view path : layout_.search.paths_in(folder_of(stem))) {
                if (!iends_with(path, ".wav") && kind_of(path) == AssetKind::sound) {
                    other_extensions_.try_emplace(lower(without_extension(path)), extension_of(path));
                }
            }
        }
        const auto other = other_extensions_.find(stem);
        return other != other_extensions_.end() ? &other->second : nullptr;
    }

    const Layout& layout_;
    const FileCache& cache_;
    std::array<ViewMap<std::size_t>, 2> words_; ///< Those in doubt, and the others.
    StringSet listed_folders_;
    StringMap<std::string> other_extensions_;
    const char* last_sentence_ = nullptr;
    std::vector<std::size_t>* words_of_sentence_ = nullptr;
    std::vector<std::size_t>* words_of_group_ = nullptr;
    Dependencies found_;
};

} // namespace

FileRequest asset_request(std::string_view path, const Doubt* doubt) {
    return {kind_of(path) == AssetKind::model ? Role::model : Role::plain, Delivery::listed, doubt};
}

const Dependencies& Assets::dependencies(const File& file, Role role) const {
    return by_role_[static_cast<std::size_t>(role)].get(
        &file, [&] { return DependencyFinder(layout_, files_).find(file, role); });
}

} // namespace maplint
