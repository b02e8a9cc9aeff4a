#include "libscript/compiler/compile.h"

#include "libscript/compiler/base_classes.h"
#include "libscript/compiler/choices.h"
#include "libscript/compiler/compiler_messages.h"
#include "libscript/compiler/compiler_process.h"
#include "libscript/compiler/crash_site.h"
#include "libscript/compiler/newer_language.h"

#include <algorithm>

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

class ModuleCompiler {
public:
    ModuleCompiler(const Module& module, const GameApi& api, std::chrono::milliseconds time)
        : module_(module), api_(api), names_(names_in(module)),
          job_{api.part_for(names_), base_class_text(names_).append(type_question)},
          deadline_(std::chrono::steady_clock::now() + time) {
        for (const ModuleFile& file : module.files()) {
            sections_.emplace_back(*file.script);
        }
    }

    Compilation run() {
        const std::optional<CompileGap> unseen = rewrite_newer_syntax(sections_, api_);
        NewerLanguage language(api_, [this](const std::vector<Section>& asking) {
            return place_messages(compile(asking).messages, asking);
        });
        EngineRun last;
        std::vector<Remark> remarks;
        do {
            last = compile(sections_);
            remarks = place_messages(last.messages, sections_);
        } while (language.rewrite(remarks, last.end == EngineRun::End::crashed, sections_));
        place_the_rest(remarks);
        const std::optional<CompileGap> doubt = language.keep_what_the_game_says(remarks, sections_);
        const std::optional<CompileGap> stop = gap_after(last);
        const std::optional<CompileGap>& newer = doubt ? doubt : unseen;
        return {messages_from(remarks, module_, names_, api_), stop ? stop : newer};
    }

private:
    /// All calls share one limit on time.
    EngineRun compile(const std::vector<Section>& sections) {
        using std::chrono::milliseconds;
        job_.sections.clear();
        std::ranges::transform(sections, std::back_inserter(job_.sections), &Section::text);
        const auto left = std::chrono::ceil<milliseconds>(deadline_ - std::chrono::steady_clock::now());
        if (left.count() <= 0) {
            return {EngineRun::End::out_of_time};
        }
        return compile_in_child(job_, {left, limits::compiler_memory.most, limits::compiler_messages.most});
    }

    /// An error outside the scripts is the API's fault if it also comes without them.
    void place_the_rest(std::vector<Remark>& remarks) {
        if (std::ranges::all_of(remarks,
                                [](const Remark& one) { return one.section && one.cause.empty(); })) {
            return;
        }
        for (const EngineMessage& message : compile({}).messages) {
            if (message.severity == Severity::error) {
                refuse_api(api_.file, "AngelScript says: " + message.text);
            }
        }
        if (!remarks.back().section) {
            remarks.back().section = 0;
            remarks.back().location = sections_.front().file().location_of(0);
        }
    }

    std::optional<CompileGap> gap_after(const EngineRun& last) {
        switch (last.end) {
        case EngineRun::End::done:
            break;
        case EngineRun::End::crashed:
            return CompileGap{CompileGap::Cause::crash, "", crash_site().value_or(SourceLocation{})};
        case EngineRun::End::not_started:
            return CompileGap{CompileGap::Cause::no_compiler, last.trouble};
        case EngineRun::End::out_of_time:
            return CompileGap{CompileGap::Cause::limit, limits::compiler_time.excess()};
        case EngineRun::End::out_of_memory:
            return CompileGap{CompileGap::Cause::limit, limits::compiler_memory.excess()};
        case EngineRun::End::too_many_messages:
            return CompileGap{CompileGap::Cause::limit, limits::compiler_messages.excess()};
        }
        return std::nullopt;
    }

    std::optional<SourceLocation> crash_site() {
        return find_crash_site(sections_, [this](const std::vector<Section>& part) {
            const EngineRun::End end = compile(part).end;
            const bool is_known = end == EngineRun::End::done || end == EngineRun::End::crashed;
            return is_known ? std::optional(end == EngineRun::End::crashed) : std::nullopt;
        });
    }

    const Module& module_;
    const GameApi& api_;
    ViewSet names_;
    CompileJob job_;
    std::chrono::steady_clock::time_point deadline_;
    std::vector<Section> sections_;
};

} // namespace

Compilation compile_module(const Module& module, const GameApi& api, std::chrono::milliseconds time) {
    if (std::optional<CompileGap> passed = find_passed_limit(module)) {
        return {.gap = std::move(passed)};
    }
    return ModuleCompiler(module, api, time).run();
}

} // namespace maplint::script
