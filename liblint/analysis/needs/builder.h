#pragma once

#include "liblint/analysis/needs/needs.h"

namespace maplint {

/// Gathers what a map asks for, and follows each file to those that it names.
class NeedsBuilder {
public:
    explicit NeedsBuilder(const MapFacts& facts) : facts_(facts) {
        constexpr std::size_t usual_files = 256;
        needs_.files.reserve(usual_files);
        needs_.references.reserve(2 * usual_files);
        memos_.reserve(usual_files);
    }

    const MapFacts& facts() const { return facts_; }
    Needs& needs() { return needs_; }

    /// Resolved once for each value, which must outlive the graph.
    const Resolved& resolve_once(std::string_view base, std::string_view value, Writer writer);
    const Resolved& keep(Resolved resolved) { return needs_.kept_paths.emplace_back(std::move(resolved)); }
    const Resolved& resolve_made(std::string_view base, std::string_view value) {
        return keep(resolve(facts_.search(), base, value, Writer::other_file));
    }

    /// `target` outlives the graph.
    FileId add(const Resolved& target, const FileRequest& request, const Cause& cause,
               bool case_is_free = false);
    void add_sky(std::string_view name, const Cause& cause, const Doubt* doubt = nullptr);
    void use_sentence(std::string_view name, const Cause& cause);
    /// Notes something that may name further files.
    void note_gap(std::string_view what, std::string_view why = "could not be read");

    Needs finish();

private:
    struct Memo {
        std::string_view base;
        Writer writer = Writer::mapper;
        const Resolved* resolved = nullptr;
    };

    void follow(std::size_t reference);
    bool is_spoken(std::string_view sentence) const;
    void doubt_replaced_files();
    void doubt_idle_substitutes();
    void choose_best_references();
    void find_undefined_sentences();

    const MapFacts& facts_;
    Needs needs_;
    ViewMap<Memo> memos_;
    std::vector<std::array<bool, role_count>> followed_roles_; ///< By file.

    /// Each with the index of its reference.
    std::vector<std::pair<std::size_t, const Dependency*>> substitutes_;
    std::vector<const Dependencies*> sentence_files_;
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
