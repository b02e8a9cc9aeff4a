#pragma once

#include "liblint/analysis/needs/needs.h"

namespace maplint {

/// Gathers what a map asks for, and follows each file to those that it names.
class NeedsBuilder {
public:
    NeedsBuilder(const MapFacts& facts, const Paths& paths, const Assets& assets)
        : facts_(facts), paths_(paths), assets_(assets) {
        constexpr std::size_t usual_files = 256;
        needs_.files.reserve(usual_files);
        needs_.references.reserve(2 * usual_files);
    }

    const MapFacts& facts() const { return facts_; }
    const Game& game() const { return facts_.game(); }
    const Paths& paths() const { return paths_; }
    Needs& needs() { return needs_; }

    const Resolved& resolved(std::string_view base, std::string_view value,
                             Writer writer = Writer::other_file) const {
        return paths_.resolved(base, value, writer);
    }
    bool names_files(const File& file, Role role) const {
        return !assets_.dependencies(file, role).files.empty();
    }
    /// For a path that `resolved` cannot give.
    const Resolved& keep(Resolved path) { return needs_.kept_paths.emplace_back(std::move(path)); }

    /// `target` outlives the graph.
    FileId add(const Resolved& target, const FileRequest& request, const Cause& cause,
               bool case_is_free = false);
    void add_sky(std::string_view name, const Cause& cause, const Doubt* doubt = nullptr);
    void use_sentence(std::string_view name, const Cause& cause);
    /// Notes something that may name further files.
    void note_gap(std::string_view what, std::string_view why = "could not be read");
    /// The same for one that is there, so that the game may read it.
    void note_unread(std::string_view what, std::string_view why = "could not be read");

    Needs finish();

private:
    void follow(std::size_t reference);
    std::vector<bool> spoken_words(const Dependencies& sentences) const;
    const Doubt* doubt_about_unspoken(const Dependency& word);
    bool has_monster(std::string_view part_of_class);
    void doubt_replaced_files();
    void doubt_idle_substitutes();
    void choose_best_references();
    void find_undefined_sentences();
    void hold_back_private_files();

    const MapFacts& facts_;
    const Paths& paths_;
    const Assets& assets_;
    Needs needs_;
    std::vector<std::array<bool, role_count>> followed_roles_; ///< By file.

    /// Each with the index of its reference.
    std::vector<std::pair<std::size_t, const Dependency*>> substitutes_;
    std::vector<const Dependencies*> sentence_files_;
    ViewMap<bool> monsters_; ///< The answers of has_monster().
    bool sentence_file_is_unread_ = false;
    std::vector<SentenceUse> sentence_uses_;
    StringMap<std::size_t> spoken_; ///< The index in sentence_uses_, by name in lower case.
};

void add_side_files(NeedsBuilder& builder);
void add_entity_files(NeedsBuilder& builder);
void add_setting_files(NeedsBuilder& builder);
void add_wads(NeedsBuilder& builder);
void add_script_files(NeedsBuilder& builder);
void add_declared_files(NeedsBuilder& builder);

} // namespace maplint
