#include "libscript/loader_place.h"

#include "libmap/base/text.h"

namespace maplint::script {

void LoaderPlace::pass(const Token& token) {
    if (part_ == Part::between) {
        start_declaration(token);
    }
    if (part_ == Part::between || token.kind != TokenKind::symbol) {
        return;
    }
    if (token.is("{") && part_ == Part::head_of_scope) {
        part_ = Part::between;
    } else if (token.is("{")) {
        part_ = Part::block;
        ++open_braces_;
    } else if (token.is("}") && part_ == Part::block) {
        part_ = --open_braces_ == 0 ? Part::between : Part::block;
    } else if (token.is(";") && part_ != Part::block) {
        is_in_class_ &= part_ != Part::head_of_scope;
        part_ = Part::between;
    }
}

// The loader does not know `final`, so it takes such a class for one block.
void LoaderPlace::start_declaration(const Token& token) {
    if (is_one_of(token.text, {"shared", "abstract", "mixin", "external"})) {
        is_in_mixin_ |= token.is("mixin");
    } else if (!is_in_class_ && is_one_of(token.text, {"class", "interface"})) {
        is_in_class_ = true;
        part_ = Part::head_of_scope;
    } else if (token.is("namespace")) {
        ++open_namespaces_;
        part_ = Part::head_of_scope;
    } else if (token.is("}") && is_in_class_) {
        is_in_class_ = false;
        is_in_mixin_ = false;
    } else if (token.is("}") && open_namespaces_ > 0) {
        --open_namespaces_;
    } else {
        part_ = Part::declaration;
    }
}

} // namespace maplint::script
