#include "libscript/compiler/compiler_messages.h"

#include "libmap/base/nearest.h"
#include "libmap/base/numbers.h"
#include "libscript/compiler/base_classes.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace maplint::script {
namespace {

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

/// AngelScript points to the call that needs a wrong default argument. This finds the argument itself.
std::optional<SourceLocation> failed_default_argument(const Remark& remark, const Module& module) {
    constexpr std::string_view start = "Failed while compiling default arg for parameter ";
    if (!remark.text.starts_with(start)) {
        return std::nullopt;
    }
    const auto position = static_cast<std::size_t>(read_int(remark.text.substr(start.size())).value);
    std::string_view name = before(remark.quoted(), "(");
    name.remove_prefix(name.find_last_of(" :") + 1);
    std::vector<SourceLocation> found;
    for (const Routine& routine : module.symbols().routines()) {
        const std::vector<Parameter>& parameters = routine.declaration->parameters;
        if (routine.name() == name && position < parameters.size() &&
            !parameters[position].default_value.empty()) {
            found.push_back(routine.file->location_of(parameters[position].default_value.begin));
        }
    }
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

/// The name that only plugins may use, if the error is about one.
std::string_view plugin_name_in(const Remark& remark) {
    std::string_view name = before(before(remark.quoted(), "'"), "(");
    name.remove_prefix(name.rfind(':') + 1);
    return may_be_only_for_plugins(name) ? name : "";
}

void suggest_names(std::vector<CompilerMessage>& messages, const ViewSet& own_names, const GameApi& api) {
    ViewSet unknown;
    for (const CompilerMessage& message : messages) {
        if (const std::string_view name = unknown_name_in(message.text); !name.empty()) {
            unknown.insert(name);
        }
    }
    if (unknown.empty()) {
        return;
    }
    std::vector<std::string_view> names = api.all_names();
    std::ranges::copy(base_class_names(), std::back_inserter(names));
    std::ranges::copy_if(own_names.keys(), std::back_inserter(names),
                         [&](std::string_view name) { return !unknown.contains(name); });
    NameSuggester suggester(names);
    for (CompilerMessage& message : messages) {
        if (const std::string_view name = unknown_name_in(message.text); !name.empty()) {
            message.near_name = suggester.nearest(name).value_or("");
        }
    }
}

} // namespace

std::vector<CompilerMessage> messages_from(std::span<const Remark> remarks, const Module& module,
                                           const ViewSet& names, const GameApi& api) {
    constexpr std::size_t most_errors = 100;
    std::vector<CompilerMessage> messages;
    std::set<std::tuple<const Source*, std::uint32_t, bool>> lines_seen;
    std::size_t errors = 0;
    for (const Remark& remark : remarks) {
        if (remark.is_error && errors == most_errors) {
            continue;
        }
        const SourceLocation place = failed_default_argument(remark, module).value_or(remark.location);
        if (lines_seen.emplace(place.source, place.source->position(place.offset).line, remark.is_error)
                .second) {
            errors += remark.is_error ? 1 : 0;
            messages.push_back(
                {.is_error = remark.is_error,
                 .location = place,
                 .text = remark.cause.empty() ? remark.text : remark.cause + ". " + remark.text,
                 .candidates = remark.candidates,
                 .plugin_name = std::string(plugin_name_in(remark))});
        }
    }
    suggest_names(messages, names, api);
    return messages;
}

} // namespace maplint::script
