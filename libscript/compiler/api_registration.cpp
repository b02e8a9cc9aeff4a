#include "libscript/compiler/api_registration.h"

#include "libmap/base/wording.h"
#include "libscript/compiler/base_classes.h"

#include <angelscript/scriptany.h>
#include <angelscript/scriptarray.h>
#include <angelscript/scriptdictionary.h>
#include <angelscript/scriptgrid.h>
#include <angelscript/scripthandle.h>
#include <angelscript/scriptmath.h>
#include <angelscript/scriptmathcomplex.h>
#include <angelscript/weakref.h>

#include <algorithm>

namespace maplint::script {
namespace {

void never_called(asIScriptGeneric* /*call*/) {}

/// The order of the steps matters.
class ApiRegistrar {
public:
    ApiRegistrar(asIScriptEngine& engine, const GameApi& api) : engine_(engine), api_(api) {}

    void add_all(asIStringFactory& strings) {
        add_plain_add_ons();
        add_types();
        enter("");
        require(engine_.RegisterStringFactory("string", &strings), "string");
        std::ranges::for_each(api_.classes, [this](const ApiType& type) { add_lifetime(type); });
        add_dictionary();
        add_funcdefs();
        std::ranges::for_each(api_.classes, [this](const ApiType& type) { add_members(type); });
        add_interface_methods();
        add_globals();
        enter("");
    }

private:
    void require(int result, std::string_view what) const {
        if (result < 0) {
            refuse_api(api_.file, "AngelScript refuses " + quote(what));
        }
    }

    void enter(const std::string& scope) { require(engine_.SetDefaultNamespace(scope.c_str()), scope); }

    /// For what is registered next.
    void set_access(std::string_view name, std::string_view owner = "") {
        engine_.SetDefaultAccessMask(is_only_for_plugins(name, owner) ? ~map_access : map_access);
    }

    void add_method(const char* type, const char* text) {
        require(engine_.RegisterObjectMethod(type, text, empty_body_, asCALL_GENERIC), text);
    }

    void add_behaviour(const ApiType& type, asEBehaviours behaviour, const std::string& text) {
        require(engine_.RegisterObjectBehaviour(type.name.c_str(), behaviour, text.c_str(), empty_body_,
                                                asCALL_GENERIC),
                type.name + ": " + text);
    }

    /// The game builds array and dictionary with the short names of C++ besides their own.
    void add_plain_add_ons() {
        RegisterScriptAny(&engine_);
        RegisterScriptArray(&engine_, true);
        for (const char* text : {"uint size() const", "bool empty() const", "void push_back(const T&in)",
                                 "void pop_back()", "void insert(uint index, const T&in value)",
                                 "void insert(uint index, const array<T>& arr)", "void erase(uint)"}) {
            add_method("array<T>", text);
        }
        RegisterScriptGrid(&engine_);
        RegisterScriptHandle(&engine_);
        RegisterScriptMath(&engine_);
        RegisterScriptMathComplex(&engine_);
        RegisterScriptWeakRef(&engine_);
    }

    void add_dictionary() {
        enter("");
        RegisterScriptDictionary(&engine_);
        for (const char* text :
             {"uint size() const", "bool empty() const", "void erase(const string &in)", "void clear()"}) {
            add_method("dictionary", text);
        }
    }

    void add_types() {
        for (const ApiTypedef& alias : api_.typedefs) {
            enter(alias.scope);
            require(engine_.RegisterTypedef(alias.name.c_str(), alias.type.c_str()), alias.name);
        }
        for (const ApiEnum& each : api_.enums) {
            enter(each.scope);
            require(engine_.RegisterEnum(each.name.c_str()), each.name);
            for (const auto& [name, value] : each.values) {
                require(engine_.RegisterEnumValue(each.name.c_str(), name.c_str(), value), name);
            }
        }
        constexpr int any_size = 8;
        constexpr asDWORD kept_flags =
            asOBJ_REF | asOBJ_VALUE | asOBJ_POD | asOBJ_NOHANDLE | asOBJ_SCOPED | asOBJ_NOCOUNT;
        for (const ApiType& type : api_.classes) {
            enter(type.scope);
            set_access(type.name);
            require(engine_.RegisterObjectType(type.name.c_str(),
                                               (type.flags & asOBJ_VALUE) != 0 ? any_size : 0,
                                               type.flags & kept_flags),
                    type.name);
        }
        set_access("");
        for (const ApiType& type : api_.interfaces) {
            enter(type.scope);
            require(engine_.RegisterInterface(type.name.c_str()), type.name);
        }
    }

    void add_funcdefs() {
        for (const ApiDeclaration& funcdef : api_.funcdefs) {
            enter(funcdef.scope);
            require(engine_.RegisterFuncdef(funcdef.text.c_str()), funcdef.text);
        }
    }

    static bool is_default_constructor(const ApiType& type, const ApiDeclaration& method) {
        return method.text == "void " + type.name + "()";
    }

    /// The file leaves out how an object ends.
    void add_lifetime(const ApiType& type) {
        enter(type.scope);
        if ((type.flags & asOBJ_VALUE) != 0) {
            if (std::ranges::any_of(type.methods, [&](const ApiDeclaration& method) {
                    return is_default_constructor(type, method);
                })) {
                add_behaviour(type, asBEHAVE_CONSTRUCT, "void f()");
            }
            if ((type.flags & asOBJ_POD) == 0) {
                add_behaviour(type, asBEHAVE_DESTRUCT, "void f()");
            }
        } else if ((type.flags & (asOBJ_NOCOUNT | asOBJ_NOHANDLE)) == 0) {
            if ((type.flags & asOBJ_SCOPED) == 0) {
                add_behaviour(type, asBEHAVE_ADDREF, "void f()");
            }
            add_behaviour(type, asBEHAVE_RELEASE, "void f()");
        }
    }

    void add_members(const ApiType& type) {
        enter(type.scope);
        for (const ApiDeclaration& method : type.methods) {
            if (method.name == type.name && !is_default_constructor(type, method)) {
                add_behaviour(type, method.text.starts_with("void ") ? asBEHAVE_CONSTRUCT : asBEHAVE_FACTORY,
                              method.text);
            } else if (method.name != type.name) {
                set_access(method.name, type.name);
                add_method(type.name.c_str(), method.text.c_str());
                set_access("");
            }
        }
        for (const ApiDeclaration& property : type.properties) {
            require(engine_.RegisterObjectProperty(type.name.c_str(), property.text.c_str(), 0),
                    property.text);
        }
    }

    void add_interface_methods() {
        for (const ApiType& type : api_.interfaces) {
            enter(type.scope);
            for (const ApiDeclaration& method : type.methods) {
                require(engine_.RegisterInterfaceMethod(type.name.c_str(), method.text.c_str()), method.text);
            }
        }
    }

    void add_globals() {
        for (const ApiDeclaration& function : api_.functions) {
            enter(function.scope);
            require(engine_.RegisterGlobalFunction(function.text.c_str(), empty_body_, asCALL_GENERIC),
                    function.text);
        }
        // The engine tells globals apart by their addresses, and never reads one.
        for (const ApiDeclaration& property : api_.properties) {
            enter(property.scope);
            set_access(property.name);
            require(
                engine_.RegisterGlobalProperty(property.text.c_str(), const_cast<ApiDeclaration*>(&property)),
                property.text);
        }
    }

    asIScriptEngine& engine_;
    const GameApi& api_;
    asSFuncPtr empty_body_ = asFUNCTION(never_called);
};

} // namespace

void register_api(asIScriptEngine& engine, const GameApi& api, asIStringFactory& strings) {
    ApiRegistrar(engine, api).add_all(strings);
}

} // namespace maplint::script
