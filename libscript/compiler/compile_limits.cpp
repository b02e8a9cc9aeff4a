#include "libscript/compiler/compile.h"

#include "libmap/base/limits.h"

#include <algorithm>

namespace maplint::script {
namespace {

/// The compiler's time grows with the square of a switch's cases.
std::optional<SourceLocation> find_long_switch(const ScriptFile& file) {
    const Tokens& tokens = file.tokens;
    for (std::uint32_t at = 0; at < tokens.size(); ++at) {
        if (!tokens[at].is("switch")) {
            continue;
        }
        const Range body = tokens.inside(tokens.skip(at + 1));
        std::size_t cases = 0;
        for (std::uint32_t inner = body.begin; inner < body.end; inner = tokens.skip(inner)) {
            cases += tokens[inner].is("case") ? 1 : 0;
        }
        if (cases > limits::switch_cases.most) {
            return file.location_of(at);
        }
    }
    return std::nullopt;
}

/// The compiler tries all globals that are left once more for each link of such a chain.
std::optional<SourceLocation> find_long_chain(const Module& module) {
    ViewMap<std::size_t> links_from;
    for (std::size_t index = module.files().size(); index-- > 0;) {
        const ScriptFile& file = *module.files()[index].script;
        for (auto each = file.declarations.rbegin(); each != file.declarations.rend(); ++each) {
            if (each->kind != Declaration::Kind::variable || each->is_member || each->enum_steps > 0U) {
                continue;
            }
            std::size_t links = 0;
            for (std::uint32_t at = each->body.begin; at < each->body.end; ++at) {
                // With a scope or an object, it may be another thing of that name.
                const bool is_plain = !is_one_of(file.tokens[at - 1].text, {"::", "."});
                const std::size_t* later = is_plain ? links_from.find(file.tokens[at].text) : nullptr;
                links = later != nullptr ? std::max(links, *later + 1) : links;
            }
            if (links > limits::global_chain.most) {
                return file.location_of(each->name);
            }
            links_from[file.tokens[each->name].text] = links;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<CompileGap> find_passed_limit(const Module& module) {
    std::size_t size = 0;
    for (const ModuleFile& file : module.files()) {
        size += file.script->source->text().size();
        if (size > limits::compiled_text.most) {
            return CompileGap{CompileGap::Cause::limit, limits::compiled_text.excess()};
        }
        if (const auto place = find_long_switch(*file.script)) {
            return CompileGap{CompileGap::Cause::limit, limits::switch_cases.excess(), *place};
        }
    }
    if (const auto place = find_long_chain(module)) {
        return CompileGap{CompileGap::Cause::limit, limits::global_chain.excess(), *place};
    }
    return std::nullopt;
}

} // namespace maplint::script
