#include "liblint/output/rule_help.h"

#include "fgd/builtin.h"
#include "liblint/output/console.h"
#include "libmap/base/text.h"

#include <fmt/core.h>

#include "liblint/rules/all_rules.h"
#include <utility>

namespace maplint {
namespace {

template <class Heading, class Entry>
std::string by_group(Heading heading, Entry entry) {
    std::string text;
    for (const RuleGroup group : {RuleGroup::keys_and_links, RuleGroup::scripts, RuleGroup::files,
                                  RuleGroup::compiled_map, RuleGroup::landing, RuleGroup::play}) {
        text += heading(name_of(group));
        for (const RuleFamily& family : rule_families()) {
            if (family.group == group) {
                for (const Rule* rule : family.rules) {
                    text += entry(*rule);
                }
            }
        }
    }
    return text;
}

/// Set in from the edge, which Markdown takes for code.
std::string example_text(const Example& example) {
    std::string text;
    for (const auto& [label, half] :
         {std::pair("Wrong:", example.wrong), std::pair("Right:", example.right)}) {
        std::string_view lead = label;
        text += "\n";
        for (const std::string_view line : split(half, '\n')) {
            text += fmt::format("    {:<8}{}\n", std::exchange(lead, ""), line);
        }
    }
    return text;
}

std::string class_table(const fgd::EntityClass& definition) {
    std::string text = fmt::format("\n### {}\n\n{}.\n\n| Key | Default | Meaning |\n|---|---|---|\n",
                                   definition.name, definition.description);
    for (const fgd::Property& property : definition.properties) {
        if (property.type != "flags") {
            text += fmt::format("| `{}` | {} | {} |\n", property.key, property.default_value.value_or(""),
                                property.help);
            continue;
        }
        for (const fgd::Choice& flag : property.choices) {
            text += fmt::format("| flag {} | | {}. {} |\n", flag.value, flag.label, flag.help);
        }
    }
    return text;
}

} // namespace

std::string rule_list() {
    return by_group([](std::string_view name) { return fmt::format("{}\n", name); },
                    [](const Rule& rule) {
                        return wrapped(fmt::format("  {:<24}{:<8}", rule.name, name_of(rule.severity)),
                                       rule.summary);
                    }) +
           "\n`maplint explain RULE` explains one.\n";
}

std::string rule_help(const Rule& rule) {
    std::string text = fmt::format("{} ({})\n{}.\n", rule.name, name_of(rule.severity), rule.summary);
    const std::string help = rule.unwrapped_help();
    for (const std::string_view paragraph : lines(help)) {
        text += "\n" + wrapped("", paragraph);
    }
    return text + example_text(rule.example);
}

std::string rules_markdown() {
    std::string text = R"(# Rules

<!-- Written by `maplint explain --markdown`. Edit the help in liblint/rules, not this file. -->

An **error** is certain: the map will not do what its keys say, or breaks a written rule of the game.
A **warning** is probably a mistake. A **note** is good to know, and shows only with `--notes`.
If something that could not be read may change the answer, an error becomes a warning, and the message says why.

In the examples, `(brush)` stands for an entity's brushes, and `FILE: TEXT` for a line in a file.
)";
    text +=
        by_group([](std::string_view name) { return fmt::format("\n## {}\n", name); },
                 [](const Rule& rule) {
                     return fmt::format("\n### {}\n\n*{}.* {}.\n\n{}\n", rule.name, name_of(rule.severity),
                                        rule.summary, replace_all(rule.unwrapped_help(), "\n", "\n\n")) +
                            example_text(rule.example);
                 });
    text += R"(
## Built-in classes

The rules know these two without an FGD, and `maplint fgd CLASS` writes one for them.
)";
    for (const fgd::BuiltinClass* builtin : fgd::builtin_classes()) {
        text += class_table(builtin->definition);
    }
    return text;
}

} // namespace maplint
