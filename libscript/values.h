#pragma once

#include "libscript/computed_text.h"
#include "libscript/symbols.h"

#include <map>

namespace maplint::script {

/// The strings that an expression can give.
struct StringValues {
    std::vector<std::string> values; ///< They may hold the marks of computed_text.h.
    bool exact = true;               ///< It gives each of these; none is just one of several possibilities.
    bool from_parameter = false;
    bool is_text = false; ///< Otherwise it may be a number, for which + is a sum.
};

/// Works out string expressions across a module: literals, +, ?:, variables, arrays, parameters and calls.
class StringEvaluator {
public:
    explicit StringEvaluator(const Symbols& symbols) : symbols_(symbols) {}

    /// With `caller`, the parameters of the expression's function are that call's arguments.
    /// Without, they are the arguments of all its calls.
    StringValues evaluate(Expression expression, const Call* caller = nullptr);
    /// The calls of a function, by its name, through an object, and of the methods that it overrides.
    std::vector<const Call*> callers_of(const Routine& function) const;

private:
    StringValues evaluate_term(Expression term, const Call* caller);
    StringValues evaluate_name(Expression term, const Call* caller);
    StringValues evaluate_member(Expression term, const Call* caller);
    StringValues evaluate_symbol(const Symbol* symbol, const Call* call);
    StringValues evaluate_variable(const Symbol& symbol);
    StringValues evaluate_local(const Routine& routine, std::string_view name, const Call* caller);
    StringValues evaluate_argument(const Routine& function, std::size_t position, const Call* caller);
    StringValues evaluate_values(const Values& values, const Call* caller);
    template <class Evaluate>
    StringValues remembered(const void* what, const Call* caller, Evaluate evaluate);

    const Symbols& symbols_;
    std::map<std::pair<const void*, const void*>, StringValues> known_;
    std::size_t depth_ = 0;
    std::int64_t budget_ = 4'000'000;
};

/// The value of a constant expression: literals, named constants, signs, + - * / << and |.
std::optional<double> number_value(const Symbols& symbols, Expression expression);

} // namespace maplint::script
