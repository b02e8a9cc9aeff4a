#include "libscript/compiler/compile.h"

#include "libmap/base/nearest.h"
#include "libscript/compiler/base_classes.h"
#include "libscript/compiler/compile_limits.h"
#include "libscript/compiler/engine.h"
#include "libscript/compiler/fatal_slips.h"
#include "libscript/compiler/newer_language.h"

#include <set>

namespace maplint::script {
namespace {

ViewSet names_in(const Module& module) {
    ViewSet names;
    for (const ModuleFile& file : module.files()) {
        for (const Token& token : file.script->tokens.live) {
            if (token.is_name()) {
                names.insert(token.text);
            }
        }
    }
    return names;
}

/// The name that a message calls unknown, without its scope and arguments.
std::string_view unknown_name_in(std::string_view message) {
    const bool is_unknown = message.starts_with("No matching symbol") ||
                            contains(message, "is not a data type") ||
                            contains(message, "is not a member of") || message.starts_with("Namespace '") ||
                            message.starts_with("Unknown scope");
    const std::string_view name =
        before(before(message.substr(std::min(message.find('\''), message.size() - 1) + 1), "'"), "(");
    return is_unknown ? name.substr(name.rfind(':') + 1) : "";
}

class ModuleCompiler {
public:
    ModuleCompiler(const Module& module, const GameApi& api)
        : api_(api), names_(names_in(module)), engine_(api, names_) {
        for (const ModuleFile& file : module.files()) {
            sections_.emplace_back(*file.script);
        }
    }

    Compilation run() {
        // A rewritten choice can bring the one around it to light.
        constexpr int most_rounds = 4;
        Compilation result;
        for (int round = 0; round < most_rounds && (round == 0 || !result.is_complete); ++round) {
            result = compile_once();
        }
        suggest_names(result.messages);
        return result;
    }

private:
    /// A choice that was rewritten, and the error that it had.
    struct Rewritten {
        std::size_t section;
        Range tokens;
        CompilerMessage error;
    };

    Compilation compile_once() {
        std::vector<std::string> texts;
        std::ranges::transform(sections_, std::back_inserter(texts), &Section::text);
        // What the compiler says is about the texts as they were, and not as this round rewrites them.
        const std::vector<Section> compiled = sections_;
        const std::vector<Rewritten> tried = rewritten_;
        Compilation result;
        std::set<std::tuple<std::size_t, std::size_t, Severity>> lines_seen;
        bool takes_candidates = false;
        for (const EngineMessage& said : engine_.compile(texts)) {
            if (said.severity == Severity::note) {
                // The list of candidates ends where the next function starts.
                takes_candidates &= !said.text.starts_with("Compiling ");
                if (takes_candidates && contains(said.text, "(")) {
                    result.messages.back().candidates.push_back(said.text);
                }
                continue;
            }
            takes_candidates = false;
            if (!said.section || *said.section >= compiled.size()) {
                continue;
            }
            const Section& section = compiled[*said.section];
            const std::uint32_t offset = section.offset_of(said.line, said.column);
            CompilerMessage message{said.severity == Severity::error, section.file().source->at(offset),
                                    said.text};
            if (is_kept(message, *said.section, section.token_at(offset), tried, result) &&
                lines_seen.emplace(*said.section, said.line, said.severity).second) {
                takes_candidates = message.text.starts_with("No matching signatures");
                result.messages.push_back(std::move(message));
            }
        }
        return result;
    }

    /// False for what the game's newer compiler would not say. Where that hid other code from the compiler,
    /// it rewrites the text, and marks the result as incomplete.
    bool is_kept(CompilerMessage& message, std::size_t section, std::uint32_t token,
                 const std::vector<Rewritten>& tried, Compilation& result) {
        const Tokens& tokens = sections_[section].file().tokens;
        const auto earlier = std::ranges::find_if(tried, [&](const Rewritten& each) {
            return each.section == section && token >= each.tokens.begin && token <= each.tokens.end;
        });
        if (earlier != tried.end()) {
            // Its two sides were no numbers after all.
            const bool is_error = message.is_error;
            message = earlier->error;
            return is_error;
        }
        if (message.text.starts_with("Not all paths return a value")) {
            return !always_returns(tokens, token);
        }
        if (const auto choice = message.text.starts_with("Can't find unambiguous implicit conversion")
                                    ? choice_at(tokens, token)
                                    : std::nullopt) {
            rewrite_for_numbers(sections_[section], *choice);
            rewritten_.push_back({section, {choice->question, choice->end}, message});
            result.is_complete = false;
            return false;
        }
        if (const auto repeat = message.text.starts_with("Name conflict")
                                    ? repeated_interface(sections_, section, token)
                                    : std::nullopt) {
            sections_[section].leave_out(*repeat);
            result.is_complete = false;
            return false;
        }
        return true;
    }

    void suggest_names(std::vector<CompilerMessage>& messages) const {
        std::optional<NameSuggester> suggester;
        for (CompilerMessage& message : messages) {
            const std::string_view name = unknown_name_in(message.text);
            if (!name.empty()) {
                message.near_name = (suggester ? *suggester : suggester.emplace(known_names(messages)))
                                        .nearest(name)
                                        .value_or("");
            }
        }
    }

    std::vector<std::string_view> known_names(const std::vector<CompilerMessage>& messages) const {
        ViewSet unknown;
        std::ranges::for_each(
            messages, [&](const CompilerMessage& message) { unknown.insert(unknown_name_in(message.text)); });
        std::vector<std::string_view> names = api_.all_names();
        std::ranges::copy(base_class_names(), std::back_inserter(names));
        std::ranges::copy_if(names_.keys(), std::back_inserter(names),
                             [&](std::string_view name) { return !unknown.contains(name); });
        return names;
    }

    const GameApi& api_;
    ViewSet names_;
    Engine engine_;
    std::vector<Section> sections_;
    std::vector<Rewritten> rewritten_;
};

} // namespace

Compilation compile_module(const Module& module, const GameApi& api) {
    enforce_compile_limits(module);
    std::vector<CompilerMessage> slips = find_fatal_slips(module);
    return slips.empty() ? ModuleCompiler(module, api).run() : Compilation{std::move(slips)};
}

} // namespace maplint::script
