#include "fgd/writer.h"

#include "libmap/base/numbers.h"
#include "libmap/base/text.h"

#include <fmt/core.h>

#include <array>

namespace maplint::fgd {
namespace {

bool is_integer(std::string_view text) {
    return read_int(text).whole && is_digit(text.back()) && !is_blank(text.front());
}

class FgdWriter {
public:
    explicit FgdWriter(Editor editor) : editor_(editor) {}

    std::string write_class(const EntityClass& entity_class) const {
        constexpr std::array keywords{"@BaseClass", "@PointClass", "@SolidClass"};
        std::string text = keywords[static_cast<std::size_t>(entity_class.kind)];
        for (std::size_t i = 0; i < entity_class.bases.size(); ++i) {
            text += (i == 0 ? " base(" : ", ") + entity_class.bases[i] +
                    (i + 1 == entity_class.bases.size() ? ")" : "");
        }
        for (const Helper& helper : entity_class.helpers) {
            if (editor_ != Editor::hammer ||
                is_one_of(helper.name, {"size", "color", "iconsprite", "sprite", "decal", "studio"})) {
                text += fmt::format(" {}({})", helper.name, helper.arguments);
            }
        }
        text += " = " + entity_class.name;
        if (!entity_class.description.empty()) {
            text += " : " + string(entity_class.description);
        }
        text += "\n[\n";
        for (const Property& property : entity_class.properties) {
            text += write_property(property);
        }
        return text + "]\n";
    }

private:
    std::string string(std::string_view text) const {
        std::string safe;
        for (const char c : text) {
            if (c == '"' || (is_blank(c) && c != '\t')) {
                safe += c == '"' ? '\'' : ' ';
            } else {
                safe += editor_ == Editor::hammer && static_cast<unsigned char>(c) > '~' ? '?' : c;
            }
        }
        return "\"" + safe + "\"";
    }

    std::string type_of(const Property& property) const {
        const bool fraction_in_integer =
            property.type == "integer" && property.default_value && !is_integer(*property.default_value);
        const bool unreadable = (editor_ == Editor::hammer && property.type == "float") ||
                                (editor_ != Editor::jack && fraction_in_integer);
        return unreadable ? "string" : property.type;
    }

    std::string write_property(const Property& property) const {
        const std::string type = type_of(property);
        const bool is_flags = type == "flags";
        std::vector<std::string> fields{string(property.label)};
        if (property.default_value) {
            const bool bare = (type == "integer" || type == "choices") && is_integer(*property.default_value);
            fields.push_back(bare ? *property.default_value : string(*property.default_value));
        }
        if (editor_ != Editor::hammer && !property.help.empty()) {
            fields.resize(2);
            fields.push_back(string(property.help));
        }
        if (is_flags && (editor_ != Editor::jack || (fields.size() == 1 && property.label.empty()))) {
            fields.clear();
        }
        const bool plain_key = property.key.find_first_of(" \t:()[]=,{}@/") == std::string::npos;
        std::string text = fmt::format("\t{}({})", plain_key ? property.key : string(property.key), type);
        for (const std::string& field : fields) {
            text += field.empty() ? " :" : " : " + field;
        }
        if (is_flags || type == "choices" || !property.choices.empty()) {
            text += " =\n\t[\n";
            for (const Choice& choice : property.choices) {
                text += write_choice(choice, is_flags);
            }
            text += "\t]";
        }
        return text + "\n";
    }

    std::string write_choice(const Choice& choice, bool is_flag) const {
        std::string text =
            fmt::format("\t\t{} : {}", is_integer(choice.value) ? choice.value : string(choice.value),
                        string(choice.label));
        if (is_flag || (choice.on_by_default && editor_ == Editor::jack)) {
            text += choice.on_by_default ? " : 1" : " : 0";
        }
        if (!choice.help.empty() &&
            (editor_ == Editor::jack || (editor_ == Editor::trenchbroom && is_flag))) {
            text += " : " + string(choice.help);
        }
        return text + "\n";
    }

    Editor editor_;
};

} // namespace

std::string write_fgd(std::span<const EntityClass> classes, Editor editor) {
    const FgdWriter writer(editor);
    std::string text = "// Written by maplint.\n";
    for (const EntityClass& entity_class : classes) {
        text += "\n" + writer.write_class(entity_class);
    }
    return text;
}

} // namespace maplint::fgd
