#pragma once

#include "libmap/base/text.h"
#include "libmap/base/view_map.h"
#include "libscript/script_file.h"

#include <deque>
#include <span>
#include <unordered_map>

namespace maplint::script {

struct Routine;
struct Symbol;

struct Expression {
    const Routine* routine = nullptr;
    Range range;
};

/// Everything that is ever stored in a variable.
struct Values {
    std::vector<Expression> stored;
    std::vector<Expression> formats; ///< Of the snprintf calls that fill it.
    bool is_appended_to = false;
    bool is_filled_by_a_call = false; ///< As an `&out` argument, so it may also hold anything else.
    bool is_rewritten = false;        ///< It is counted up or edited, so nothing of a stored value need stay.

    bool is_ever_set() const {
        return !stored.empty() || !formats.empty() || is_appended_to || is_filled_by_a_call || is_rewritten;
    }
};

struct Call {
    const Routine* caller = nullptr;
    std::uint32_t name = 0; ///< The token before the opening bracket.
    bool conditional = false;

    std::vector<Range> arguments() const;
    /// The argument written as `parameter: value`, or else the one at that position. Empty when there is
    /// none.
    Range argument(std::size_t position, std::string_view parameter) const;
    SourceLocation location() const;
};

/// How surely code runs while the map starts.
enum class Reach : std::uint8_t { never, maybe, surely };

/// A function, or the initial value of a variable.
struct Routine {
    const ScriptFile* file = nullptr;
    const Declaration* declaration = nullptr;
    Symbol* symbol = nullptr;
    ViewMap<Values> locals;
    std::vector<Range> returns;
    /// What it calls or takes the address of, and whether that is under a condition.
    std::vector<std::pair<Symbol*, bool>> uses;
    Reach reach = Reach::never;

    const Tokens& tokens() const { return file->tokens; }
    std::string_view name() const { return tokens()[declaration->name].text; }
    const std::string& scope() const { return file->scopes[declaration->scope]; }
    bool is_function() const { return declaration->kind == Declaration::Kind::function; }
};

/// All that shares one full name; or, for calls through an object, all methods of one name.
struct Symbol {
    std::string full_name;
    std::vector<Routine*> functions;
    std::vector<const Call*> calls;
    const Routine* variable = nullptr;
    Values values;
    const Routine* type = nullptr;
    std::vector<const Routine*> members;
    std::vector<const Symbol*> bases; ///< Those that are script classes.
    Reach reach = Reach::never;
};

/// The names of a module, with who calls what and what is stored where.
class Symbols {
public:
    explicit Symbols(std::span<const ScriptFile* const> files);
    Symbols(const Symbols&) = delete;
    Symbols& operator=(const Symbols&) = delete;

    const std::deque<Routine>& routines() const { return routines_; }
    const std::deque<Call>& calls() const { return calls_; }
    /// Every call of that name, on any object and whether or not the module defines it.
    std::span<const Call* const> calls_named(std::string_view name) const;
    const Symbol* find(std::string_view full_name) const;
    /// What `name` means inside `scope`.
    const Symbol* resolve(std::string_view name, std::string_view scope) const {
        return look_up(name, scope);
    }
    /// The methods, or else the member variable, that `object.name` may mean.
    const Symbol* member_named(std::string_view name) const;
    /// What is stored in `object.name` where several classes have such a member, or null.
    const Values* stored_through_objects(std::string_view name) const {
        return stored_through_objects_.find(name);
    }
    /// The methods of its name in the classes that derive from this method's class.
    std::span<const Symbol* const> overrides_of(const Symbol& method) const;
    /// The other way round: those in its class's bases.
    std::vector<const Symbol*> overridden_by(const Routine& method) const;
    /// What the call whose name is at that token may mean. Through an object, it is each method of that name.
    const Symbol* callee_at(const Routine& caller, std::uint32_t name) const;
    bool declares(std::string_view simple_name) const { return simple_names_.contains(simple_name); }
    /// The class and its script bases, nearest first.
    static std::vector<const Symbol*> lineage(const Symbol& type);

private:
    class BodyScanner;

    Symbol& symbol(const std::string& full_name);
    Symbol* look_up(std::string_view name, std::string_view scope) const;
    void declare(const ScriptFile& file, const Declaration& declaration);
    void spread_reach();

    std::deque<Routine> routines_;
    std::deque<Symbol> symbols_;
    std::deque<Call> calls_;
    ViewMap<Symbol*> by_full_name_;
    ViewMap<Symbol*> methods_;
    ViewMap<Symbol*> fields_; ///< Null where several classes have a member of the name.
    std::unordered_map<const Symbol*, std::vector<const Symbol*>> overrides_;
    ViewMap<Values> stored_through_objects_;
    ViewSet simple_names_;
    ViewMap<std::vector<const Call*>> calls_by_name_;
};

/// The end of the statement or block that starts at `at`.
std::uint32_t statement_end(const Tokens& tokens, std::uint32_t at, std::uint32_t limit);
/// The expression that starts at `start`.
Range expression_from(const Tokens& tokens, std::uint32_t start, std::uint32_t limit);

/// Which arguments a call may change, as with `&out`. It goes by the function's name alone.
class ChangedArguments {
public:
    explicit ChangedArguments(std::span<const ScriptFile* const> files);

    bool may_change_any(std::string_view function) const { return positions_.contains(function); }
    bool may_change(std::string_view function, std::size_t position) const;

private:
    ViewMap<std::uint64_t> positions_; ///< A bit for each, and the last for all that follow.
};

} // namespace maplint::script
