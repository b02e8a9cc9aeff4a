#include "libplay/map/links.h"

#include "libmap/base/numbers.h"
#include "libplay/entities/manager.h"

namespace maplint {
namespace {

/// What an FGD or the class's script says of a key that the table lacks.
std::optional<LinkKey> described_link(const KnownClass& known, const script::ClassKeys* script_keys,
                                      const Pair& pair, const fgd::Property* property) {
    if (script_keys != nullptr) {
        const auto found = std::ranges::find(script_keys->keys, pair.key, &script::ScriptKey::name);
        if (found != script_keys->keys.end() && found->type == script::KeyType::target) {
            return LinkKey{found->fired ? LinkKind::fires : LinkKind::refers, LinkImportance::ordinary, true};
        }
    }
    if (property != nullptr && std::string_view(property->type) == "target_destination") {
        return LinkKey{LinkKind::refers, known.is_stock ? LinkImportance::none : LinkImportance::ordinary,
                       true};
    }
    return std::nullopt;
}

/// Whether the key is left over from another class, or belongs to one that does not exist.
bool is_leftover(const KnownClass& known, const script::ClassKeys* script_keys, const Entity& entity,
                 std::string_view key) {
    if (known.builtin != nullptr) {
        return !known.builtin->takes(key);
    }
    if (known.described != nullptr && known.described->properties.contains(key)) {
        return false;
    }
    if (!known.is_stock) {
        return script_keys == nullptr ||
               std::ranges::find(script_keys->keys, key, &script::ScriptKey::name) == script_keys->keys.end();
    }
    // An FGD may leave out the two keys that most classes read.
    const bool is_common = key == "killtarget" && entity.find("target") != nullptr;
    return known.described != nullptr && known.described->complete && !is_common;
}

void set_firing(Link& link, const Profile& profile) {
    const std::string_view key = link.pair->key;
    if (key == "target" || key == "killtarget") {
        link.delay = std::max(0.0, profile.delay);
    }
    if (key != "target") {
        return;
    }
    if (profile.target_role == TargetRole::ignored) {
        link.kind = LinkKind::refers;
        link.importance = LinkImportance::none;
        link.may_fire = false;
        link.is_ignored = true;
    }
    link.may_fire |= profile.target_role == TargetRole::also_fired;
    link.kind = profile.kills_target ? LinkKind::kills : link.kind;
    link.use = link.may_fire ? profile.sends.value_or(UseType::toggle) : UseType::toggle;
}

/// A script may build the name, as in "spawn_" + number.
bool starts_with_script_string(std::string_view name, const ViewSet& strings) {
    constexpr std::size_t shortest = 3;
    constexpr std::size_t longest = 64;
    for (std::size_t size = shortest; size < std::min(name.size(), longest) && !strings.empty(); ++size) {
        if ((name[size - 1] == '_' || is_digit(name[size])) && strings.contains(name.substr(0, size))) {
            return true;
        }
    }
    return false;
}

bool gives_a_name(const ClassTraits& traits, std::string_view key) {
    return (!key.empty() && key == traits.naming_key) || (traits.passes_keys_on && key == "-targetname");
}

ViewSet borne_names(const MapEntities& entities, const OwnNames& row) {
    // The game's code counts no further, and thousands of such names would make millions of links.
    constexpr std::size_t most_digits = 2;
    const ViewSet own = word_set(row.names);
    ViewSet borne;
    for (EntityId id = 0; id < entities.size(); ++id) {
        const std::string_view name = entities[id].targetname;
        const std::size_t digits = name.size() - without_number(name).size();
        if (digits == 0 ? own.contains(name) && !name.ends_with('*')
                        : digits <= most_digits && own.contains(std::string(without_number(name)) + "*")) {
            borne.insert(name);
        }
    }
    return borne;
}

} // namespace

Links::Links(const MapEntities& entities)
    : entities_(entities),
      built_names_(entities, entities.scripts().effects().given_names, entities.scripts().map_name) {
    names_.reserve(entities.size());
    links_.reserve(entities.size());
    name_of_.reserve(entities.size());
    first_link_.reserve(entities.size() + 1);
    for (EntityId id = 0; id < entities.size(); ++id) {
        const Entity& entity = entities[id];
        const ClassTraits& traits = entities.traits(id);
        name_of_.push_back(entity.targetname.empty() ? no_name : intern(entity.targetname));
        if (name_of_.back() != no_name && traits.lifetime == Lifetime::freed_on_spawning) {
            names_.at(std::exchange(name_of_.back(), no_name)).removed_bearer = &entity;
        } else if (name_of_.back() != no_name) {
            names_.at(name_of_.back()).bearers.push_back(id);
        }
        first_link_.push_back(links_.size());
        if (traits.keys_are_targets) {
            add_manager_links(id);
            continue;
        }
        add_keyed_links(id);
        add_own_links(id);
        if (traits.passes_keys_on) {
            add_created_links(id);
        } else if (!traits.changed_key.empty()) {
            add_changed_values(id);
        }
    }
    first_link_.push_back(links_.size());
    note_mentions();
    if (entities.game().has.rich_names) {
        match_wildcards();
    }
    match_builders();
}

void Links::add_link(EntityId id, const Pair& pair, std::string_view name, const LinkKey& meaning) {
    // The exact rule for wildcards is not known, so all that follows a * is taken to match.
    const bool is_rich = entities_.game().has.rich_names;
    const std::size_t star = is_rich ? name.find('*') : std::string_view::npos;
    const NameId to = intern(star == std::string_view::npos ? name : name.substr(0, star + 1));
    names_.at(to).links.push_back(static_cast<LinkId>(links_.size()));
    names_.at(to).is_pronoun = is_rich && (name == "!activator" || name == "!caller");
    links_.push_back({id, to, &pair, meaning.kind,
                      entities_[id].damaged ? LinkImportance::none : meaning.importance,
                      meaning.may_fire || meaning.kind == LinkKind::fires});
}

void Links::add_keyed_links(EntityId id) {
    const Entity& entity = entities_[id];
    const KnownClass& known = entities_.class_of(id);
    const script::ClassKeys* script_keys = entities_.script_keys(known);
    for (const auto& [pair, key] : entities_.pairs_of(id)) {
        if (pair.value.empty()) {
            continue;
        }
        if (gives_a_name(*known.traits, pair.key)) {
            names_.at(intern(pair.value)).maker = &entity;
        }
        const LinkKey* inherited = entities_.inherited_link(script_keys, pair.hashed_key());
        const LinkKey* listed = key.link != nullptr ? key.link : inherited;
        std::optional<LinkKey> meaning =
            listed != nullptr ? *listed : described_link(known, script_keys, pair, key.described);
        if (!meaning || !meaning->is_link || entity.find(pair.hashed_key()) != &pair) {
            continue;
        }
        if (pair.key == "target" && entities_.profile(id).target_role == TargetRole::dropped) {
            continue;
        }
        if (inherited == nullptr && is_leftover(known, script_keys, entity, pair.key)) {
            meaning->importance = LinkImportance::none;
        }
        if (meaning->is_list) {
            for (const std::string_view name : split(pair.value, ';')) {
                add_link(id, pair, name, *meaning);
            }
        } else {
            add_link(id, pair, pair.value, *meaning);
            set_firing(links_.back(), entities_.profile(id));
        }
    }
}

/// No key holds these names, so their links start at the key that holds the class.
void Links::add_own_links(EntityId id) {
    const Entity& entity = entities_[id];
    const std::string_view maker_key = entities_.traits(id).class_key;
    const std::string_view classname = maker_key.empty() ? entity.classname : entity.get(maker_key);
    for (const OwnNames& row : entities_.game().keys.own_names) {
        const Pair* pair = classname.starts_with(row.classname)
                               ? entity.find(maker_key.empty() ? "classname" : maker_key)
                               : nullptr;
        if (pair == nullptr) {
            continue;
        }
        const auto [borne, is_new] = borne_own_names_.try_emplace(&row);
        if (is_new) {
            borne->second = borne_names(entities_, row);
        }
        for (const auto& [name, nothing] : borne->second) {
            add_link(id, *pair, name, {.importance = LinkImportance::none});
            links_.back().touches = row.are_touched;
        }
    }
}

void Links::add_manager_links(EntityId id) {
    for (const ManagerStep& step : manager_steps(entities_[id], entities_.game())) {
        const bool is_meant = !entities_.game().keys.is_universal(step.pair->key);
        add_link(id, *step.pair, step.name,
                 {step.kills ? LinkKind::kills : LinkKind::fires,
                  is_meant ? LinkImportance::ordinary : LinkImportance::none});
        links_.back().delay = std::max(0.0, step.delay);
        links_.back().use = step.use;
    }
}

void Links::add_created_links(EntityId id) {
    const Entity& entity = entities_[id];
    const std::string_view child = entity.get(entities_.traits(id).class_key);
    const ClassTraits& child_traits = entities_.game().classes.traits_of(child);
    for (const Pair& pair : entity.pairs) {
        if (pair.value.empty() || !(pair.key.starts_with('+') || pair.key.starts_with('-'))) {
            continue;
        }
        const std::string_view key = pair.key.substr(1);
        if (pair.key.starts_with('+')) {
            add_link(id, pair, pair.value, {LinkKind::refers});
        } else if (const LinkKey* meaning = entities_.game().keys.links.find(child, key);
                   meaning != nullptr && meaning->is_link) {
            add_link(id, pair, pair.value,
                     {meaning->kind == LinkKind::kills ? LinkKind::kills : LinkKind::refers,
                      LinkImportance::none, true});
        } else if (gives_a_name(child_traits, key)) {
            names_.at(intern(pair.value)).maker = &entity;
        } else if (child_traits.keys_are_targets && !is_entvar(key)) {
            add_link(id, pair, before(key, "#"), {LinkKind::refers, LinkImportance::none, true});
        }
    }
}

void Links::add_changed_values(EntityId id) {
    const Entity& entity = entities_[id];
    const ClassTraits& traits = entities_.traits(id);
    const bool copies = traits.new_value_key.empty();
    const std::string_view key = entity.get(traits.changed_key);
    const Pair* value = copies ? nullptr : entity.find(traits.new_value_key);
    const bool sets_name = iequals(key, "targetname");
    constexpr std::int32_t appends = 11;
    const std::int32_t operation = entity.integer("m_iszValueType");
    if (sets_name && (copies || operation != 0)) {
        const std::string_view ending = value != nullptr && operation == appends ? value->value : "";
        built_names_.add({std::string{script::gap_mark}.append(ending), entity.location, &entity});
    }
    if (value == nullptr || value->value.empty()) {
        return;
    }
    // A maker's netname is its children's targetname.
    if (sets_name || key == "netname" || key == "m_iszCrtEntChildName") {
        names_.at(intern(value->value)).maker = &entity;
    }
    if (!sets_name && !read_float(value->value).whole) {
        add_link(id, *value, value->value, {LinkKind::refers, LinkImportance::none, true});
    }
}

void Links::note_mentions() {
    const ScriptReach& scripts = entities_.scripts();
    for (NameId id = 0; id < names_.size() && !scripts.effects().strings.empty(); ++id) {
        names_.at(id).in_script = scripts.mentions(text(id));
    }
    for (const auto& [classname, known] : entities_.classes()) {
        if (known.is_stock || known.builtin != nullptr) {
            continue;
        }
        for (const EntityId id : known.members) {
            for (const Pair& pair : entities_[id].pairs) {
                const bool is_other =
                    !is_one_of(pair.key, {"targetname", "classname", "target", "killtarget", "master"});
                for (const std::string_view word : {pair.value, before(pair.key, "#")}) {
                    if (is_other && !word.empty() && names_.contains(word)) {
                        Name& named = names_[word];
                        named.in_unknown_key |= std::ranges::none_of(
                            from(id), [&](const Link& link) { return link.pair == &pair; });
                    }
                }
            }
        }
    }
    const BuiltNames sought(entities_, scripts.effects().sought_names, scripts.map_name);
    for (NameId id = 0; id < names_.size(); ++id) {
        Name& named = names_.at(id);
        named.is_open_to_a_script =
            named.in_script || named.in_unknown_key ||
            (!named.bearers.empty() && (starts_with_script_string(text(id), scripts.effects().strings) ||
                                        sought.builder_of(text(id)) != nullptr));
    }
}

void Links::match_wildcards() {
    std::vector<NameId> plain;
    std::vector<NameId> wildcards;
    for (NameId id = 0; id < names_.size(); ++id) {
        if (text(id).ends_with('*') && !name(id).links.empty()) {
            wildcards.push_back(id);
        } else if (exists(id) && !name(id).is_pronoun) {
            plain.push_back(id);
        }
    }
    const auto text_of = [this](NameId id) { return text(id); };
    if (!wildcards.empty()) {
        std::ranges::sort(plain, {}, text_of);
    }
    for (const NameId wildcard : wildcards) {
        const std::string_view prefix = before(text(wildcard), "*");
        for (auto match = std::ranges::lower_bound(plain, prefix, {}, text_of);
             match != plain.end() && text(*match).starts_with(prefix); ++match) {
            names_.at(wildcard).matches.push_back(*match);
            names_.at(*match).wildcards.push_back(wildcard);
        }
    }
}

void Links::match_builders() {
    for (NameId id = 0; id < names_.size(); ++id) {
        if (!exists(id)) {
            names_.at(id).builder = built_names_.builder_of(text(id));
        }
    }
}

bool Links::exists(NameId id) const {
    const Name& named = name(id);
    return !named.bearers.empty() || !named.matches.empty() || named.maker != nullptr ||
           named.builder != nullptr || named.in_script || named.is_pronoun;
}

std::vector<std::string_view> Links::existing_names() const {
    std::vector<std::string_view> existing;
    for (const auto& [text, named] : names_) {
        if (!named.bearers.empty() || named.maker != nullptr) {
            existing.push_back(text);
        }
    }
    return existing;
}

} // namespace maplint
