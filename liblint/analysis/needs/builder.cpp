#include "liblint/analysis/needs/builder.h"

#include "libgame/naming.h"
#include "liblint/analysis/needs/held_back.h"

#include <algorithm>

namespace maplint {
namespace {

/// In lower case, and only where an entity of the class has no model of its own.
StringSet default_models_of_placed_classes(const MapFacts& facts) {
    StringSet models;
    for (const auto& [classname, known] : facts.entities().classes()) {
        const auto keeps_default = [&](EntityId id) {
            return facts.entities().is_placed(id) && facts.entities()[id].get("model").empty();
        };
        if (known.described != nullptr && known.exists_in_game() && !known.described->model.empty() &&
            std::ranges::any_of(known.members, keeps_default)) {
            models.insert(lower(known.described->model));
        }
    }
    return models;
}

Naming naming_of(const FileRequest& request, const Cause& cause) {
    if (request.doubt == &doubts::only_a_match) {
        return Naming::by_pattern;
    }
    return cause.key.empty() ? Naming::by_name : Naming::by_key;
}

} // namespace

FileId NeedsBuilder::add(const Resolved& target, const FileRequest& request, const Cause& cause,
                         bool case_is_free) {
    FileId id = no_file;
    if (!target.path.empty()) {
        const auto [index, is_new] = needs_.files.insert(target.key);
        id = index;
        NeededFile& file = needs_.files.at(id);
        if (is_new) {
            file.located = target.located;
            file.path =
                target.located.file != nullptr && target.located.file->path.size() == target.path.size()
                    ? target.located.file->path
                    : target.path;
            file.best_reference = static_cast<std::uint32_t>(needs_.references.size());
            followed_roles_.emplace_back();
        }
        file.delivery = std::max(file.delivery, request.delivery);
        file.naming = std::max(file.naming, naming_of(request, cause));
        file.named_by_script |= request.delivery == Delivery::by_script;
    }
    needs_.references.push_back({&target, id, cause, request, case_is_free});
    return id;
}

void NeedsBuilder::add_sky(std::string_view name, const Cause& cause, const Doubt* doubt) {
    for (const std::string_view side : {"bk", "dn", "ft", "lf", "rt", "up"}) {
        const std::string stem = std::string(name).append(side);
        const Resolved& image = resolved("gfx/env/", stem + ".tga");
        const Resolved& bitmap = image.located.present() ? image : resolved("gfx/env/", stem + ".bmp");
        const bool has_only_bitmap = &bitmap != &image && bitmap.located.present();
        if (has_only_bitmap) {
            add(bitmap, {.delivery = Delivery::only_if_listed, .doubt = doubt}, cause);
        }
        if (!has_only_bitmap || !game().has.bitmap_skies) {
            add(image,
                {.delivery = Delivery::only_if_listed,
                 .doubt = has_only_bitmap ? &doubts::sky_bitmap : doubt},
                cause);
        }
    }
}

void NeedsBuilder::use_sentence(std::string_view name, const Cause& cause) {
    name.remove_prefix(name.starts_with('!') ? 1 : 0);
    if (name.empty()) {
        return;
    }
    const auto [known, is_new] = spoken_.try_emplace(lower(name), sentence_uses_.size());
    if (is_new) {
        sentence_uses_.push_back({name});
    }
    sentence_uses_[known->second].causes.push_back(cause);
}

void NeedsBuilder::note_gap(std::string_view what, std::string_view why) {
    if (!needs_.is_incomplete()) {
        needs_.why_incomplete.append(what).append(" ").append(why);
    }
}

void NeedsBuilder::note_unread(std::string_view what, std::string_view why) {
    note_gap(what, why);
    if (needs_.why_unread.empty()) {
        needs_.why_unread.append(what).append(" ").append(why);
    }
}

/// By their index in `sentences.files`.
std::vector<bool> NeedsBuilder::spoken_words(const Dependencies& sentences) const {
    std::vector<bool> spoken(sentences.files.size());
    for (const auto& [name, use] : spoken_) {
        if (const auto words = sentences.words_by_sentence.find(name);
            words != sentences.words_by_sentence.end()) {
            for (const std::size_t word : words->second) {
                spoken[word] = true;
            }
        }
    }
    return spoken;
}

const Doubt* NeedsBuilder::doubt_about_unspoken(const Dependency& word) {
    const MapScripts& scripts = facts_.scripts();
    const bool has_scripts = !scripts.effects().strings.empty() || !scripts.data_words.empty();
    const auto has_speaker = [&](std::string_view name) {
        return has_monster(speaker_of_sentence(name)) ||
               (has_scripts &&
                (scripts.mentions("!" + std::string(name)) || scripts.mentions(without_number(name))));
    };
    if (std::ranges::any_of(word.sentences, has_speaker)) {
        return &doubts::spoken_unseen;
    }
    return std::ranges::any_of(word.sentences, may_be_a_monsters_sentence) ? &doubts::monster_voice
                                                                           : &doubts::unspoken;
}

/// Among the map's entities, and what they make.
bool NeedsBuilder::has_monster(std::string_view part_of_class) {
    if (part_of_class.empty()) {
        return false;
    }
    const auto [index, is_new] = monsters_.insert(part_of_class);
    if (is_new) {
        const MapEntities& entities = facts_.entities();
        const auto is_one = [&](const auto& known) { return contains(known.first, part_of_class); };
        const auto makes_one = [&](EntityId id) {
            return contains(entities[id].get(entities.traits(id).class_key), part_of_class);
        };
        monsters_.at(index) = std::ranges::any_of(entities.classes(), is_one) ||
                              std::ranges::any_of(entities.with_key(&ClassTraits::class_key), makes_one);
    }
    return monsters_.at(index);
}

void NeedsBuilder::follow(std::size_t reference) {
    const FileId id = needs_.references[reference].file;
    const Role role = needs_.references[reference].request.role;
    if (id == no_file || role == Role::plain ||
        std::exchange(followed_roles_[id][static_cast<std::size_t>(role)], true)) {
        return;
    }
    const Located located = needs_.files.at(id).located;
    if (located.file == nullptr || (role == Role::model && located.status == FileStatus::stock)) {
        if (located.access_fault != nullptr) {
            note_unread(needs_.files.at(id).path);
        } else if (!located.present()) {
            note_gap(needs_.files.at(id).path);
        }
        sentence_file_is_unread_ |= role == Role::sentences;
        return;
    }
    if (role != Role::model &&
        !may_be_read_as_a_list(facts_.site(), *located.file, needs_.files.at(id).path)) {
        note_unread(needs_.files.at(id).path, "is not a map's content, so it was not read");
        sentence_file_is_unread_ |= role == Role::sentences;
        return;
    }
    const Dependencies& dependencies = assets_.dependencies(*located.file, role);
    if (!dependencies.damage.empty()) {
        needs_.damaged.push_back({located.file, dependencies.damage});
    }
    if (dependencies.list && located.status != FileStatus::stock) {
        needs_.lists.push_back(dependencies.list.get());
    }
    if (dependencies.is_unread()) {
        note_unread(located.file->path);
    } else if (dependencies.is_damaged_model) {
        note_gap(located.file->path);
    }
    if (role == Role::model_list || role == Role::sound_list) {
        needs_.replacement_lists.push_back(&dependencies);
    } else if (role == Role::sentences) {
        sentence_files_.push_back(&dependencies);
    }
    const std::vector<bool> spoken =
        role == Role::sentences ? spoken_words(dependencies) : std::vector<bool>{};
    needs_.files.reserve(needs_.files.size() + dependencies.files.size());
    for (std::size_t index = 0; index < dependencies.files.size(); ++index) {
        const Dependency& dependency = dependencies.files[index];
        FileRequest request = dependency.request;
        if (role == Role::sentences && !spoken[index]) {
            request.doubt = doubt_about_unspoken(dependency);
        }
        if (dependency.purpose == &purposes::substitute) {
            substitutes_.emplace_back(needs_.references.size(), &dependency);
        }
        add(dependency.target, request, {id, nullptr, {}, dependency.location, dependency.purpose},
            dependency.case_is_free);
    }
}

/// The game loads a substitute only in place of an original that it was going to load.
void NeedsBuilder::doubt_idle_substitutes() {
    if (substitutes_.empty()) {
        return;
    }
    const StringSet default_models = default_models_of_placed_classes(facts_);
    std::vector<bool> is_loaded(needs_.files.size());
    for (const Reference& reference : needs_.references) {
        if (reference.file != no_file && reference.request.doubt == nullptr &&
            (reference.cause.parent == no_file || reference.cause.purpose == &purposes::precache)) {
            is_loaded[reference.file] = true;
        }
    }
    for (const auto& [reference, substitute] : substitutes_) {
        const std::optional<FileId> original = needs_.files.index_of(substitute->original);
        if ((original && is_loaded[*original]) || default_models.contains(substitute->original)) {
            needs_.references[reference].request.doubt = nullptr;
        }
    }
}

void NeedsBuilder::doubt_replaced_files() {
    std::optional<ViewSet> replaced;
    const auto is_replaced = [&](std::string_view key) {
        if (!replaced) {
            replaced.emplace();
            for (const Dependencies* list : needs_.replacement_lists) {
                std::ranges::for_each(list->replaced,
                                      [&](const std::string& path) { replaced->insert(path); });
            }
        }
        return replaced->contains(key);
    };
    for (Reference& reference : needs_.references) {
        if (!reference.target->located.present() && reference.request.doubt == nullptr &&
            is_replaced(reference.target->key)) {
            reference.request.doubt = &doubts::replaced;
        }
    }
}

void NeedsBuilder::choose_best_references() {
    // A file's first reference comes from a file found earlier, so chains through those cannot loop.
    for (const Reference& reference : needs_.references) {
        if (reference.file != no_file &&
            &needs_.best_reference(needs_.files.at(reference.file)) == &reference) {
            needs_.files.at(reference.file).doubt = needs_.doubt_of(reference);
        }
    }
    // Nor can chains that change only to a parent that is already sure. Each pass goes a level deeper.
    constexpr int most_passes = 16;
    bool changed = true;
    for (int pass = 0; changed && pass < most_passes; ++pass) {
        changed = false;
        for (std::uint32_t index = 0; index < needs_.references.size(); ++index) {
            const Reference& reference = needs_.references[index];
            if (reference.file != no_file && needs_.files.at(reference.file).doubt != nullptr &&
                needs_.doubt_of(reference) == nullptr) {
                needs_.files.at(reference.file).doubt = nullptr;
                needs_.files.at(reference.file).best_reference = index;
                changed = true;
            }
        }
    }
}

void NeedsBuilder::find_undefined_sentences() {
    const File* stock =
        sentence_uses_.empty() ? nullptr : facts_.search().locate(game().folders.stock_sentences).file;
    if (stock == nullptr || sentence_file_is_unread_) {
        return;
    }
    sentence_files_.push_back(&assets_.dependencies(*stock, Role::sentence_names));
    std::ranges::copy_if(
        sentence_uses_, std::back_inserter(needs_.undefined_sentences), [&](const SentenceUse& use) {
            return std::ranges::all_of(sentence_files_, [name = lower(use.name)](const Dependencies* file) {
                return file->list && file->list->readable && !file->words_by_sentence.contains(name);
            });
        });
}

void NeedsBuilder::hold_back_private_files() {
    const std::size_t count = needs_.files.size();
    for (FileId id = 0; id < count; ++id) {
        if (NeededFile& file = needs_.files.at(id); file.is_custom()) {
            file.held_back = why_held_back(facts_.site(), file.path, file.located.file, file.naming);
        }
    }
}

Needs NeedsBuilder::finish() {
    for (std::size_t reference = 0; reference < needs_.references.size(); ++reference) {
        follow(reference);
    }
    doubt_idle_substitutes();
    doubt_replaced_files();
    choose_best_references();
    find_undefined_sentences();
    hold_back_private_files();
    return std::move(needs_);
}

} // namespace maplint
