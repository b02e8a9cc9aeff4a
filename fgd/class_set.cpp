#include "fgd/class_set.h"

#include "libmap/base/folder_listings.h"
#include "libmap/base/numbers.h"
#include "libmap/base/wording.h"
#include "libmap/entity.h"

#include <fmt/core.h>

#include <unordered_set>

namespace maplint::fgd {

std::shared_ptr<const Source> read_fgd_text(const fs::path& path) {
    return read_plain_text(*open_file(path), limits::fgd_file);
}

void FlatClass::add(const EntityClass& entity_class) {
    for (const Helper& helper : entity_class.helpers) {
        if (const std::vector<std::string_view> quoted = split(helper.arguments, '"');
            helper.name == "studio" && !quoted.empty()) {
            model = quoted.front();
        }
    }
    for (const Property& property : entity_class.properties) {
        const std::string_view key = game_key(property.key);
        properties[key] = &property;
        flags |= key == "spawnflags" ? property.bits() : 0;
    }
}

void ClassSet::load(const fs::path& path, std::shared_ptr<const Source> text) {
    load(path, std::move(text), 0);
}

/// Without `text`, the file is read here.
void ClassSet::load(const fs::path& path, std::shared_ptr<const Source> text, std::size_t depth) {
    if (!loaded_paths_.insert(to_utf8(real_path(path))).second) {
        return;
    }
    limits::include_depth.enforce(depth, to_utf8(path));
    const FgdFile& file = files_.emplace_back(read_fgd(text ? std::move(text) : read_fgd_text(path)));
    std::size_t added = 0;
    for (const Include& include : file.includes) {
        add_classes(file, added, include.classes_before);
        added = include.classes_before;
        load_include(path, include, depth + 1);
    }
    add_classes(file, added, file.classes.size());
}

void ClassSet::load_include(const fs::path& includer, const Include& include, std::size_t depth) {
    std::string problem = "it is not there";
    try {
        const fs::path wanted = includer.parent_path() / to_path(replace_all(include.name, "\\", "/"));
        if (!iends_with(include.name, ".fgd")) {
            problem = "it is not an .fgd file";
        } else if (const auto found = find_in_folder(wanted.parent_path(), to_utf8(wanted.filename()))) {
            load(*found, nullptr, depth);
            return;
        }
    } catch (const LimitError&) {
        throw;
    } catch (const std::runtime_error& error) {
        problem = error.what();
    }
    diagnostics_.push_back({Severity::warning, include.location,
                            fmt::format("the included file {} is left out: {}", quote(include.name), problem),
                            "an include is looked for from the folder of the FGD that names it"});
}

void ClassSet::add(FgdFile file) {
    const FgdFile& kept = files_.emplace_back(std::move(file));
    add_classes(kept, 0, kept.classes.size());
}

void ClassSet::add_classes(const FgdFile& file, std::size_t from, std::size_t to) {
    for (std::size_t i = from; i < to; ++i) {
        const EntityClass& definition = file.classes[i];
        if (definition.kind != ClassKind::base) {
            std::vector<std::size_t>& nodes = placeable_[definition.name].nodes;
            // As in the editors, a later definition replaces an earlier one.
            std::erase_if(nodes,
                          [&](std::size_t node) { return nodes_[node].definition->kind == definition.kind; });
            nodes.push_back(nodes_.size());
        }
        nodes_.push_back({&definition, file.locations[i]});
    }
}

void ClassSet::link() {
    for (const FgdFile& file : files_) {
        diagnostics_.insert(diagnostics_.end(), file.diagnostics.begin(), file.diagnostics.end());
        for (const std::string& name : file.malformed) {
            placeable_.insert(name);
        }
    }
    // A base is the latest class of that name above, or else one from further down.
    std::deque<std::string> base_names;
    ViewMap<std::optional<std::size_t>> latest;
    for (const Node& node : nodes_) {
        for (const std::string& name : node.definition->bases) {
            latest.insert(base_names.emplace_back(lower(name)));
        }
    }
    const auto offer_as_base = [&](std::size_t node) {
        if (const std::string name = lower(nodes_[node].definition->name); latest.contains(name)) {
            latest[name] = node;
        }
    };
    for (std::size_t node = nodes_.size(); node-- > 0;) {
        offer_as_base(node);
    }
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        for (const std::string& name : nodes_[node].definition->bases) {
            if (const std::optional<std::size_t> base = latest[lower(name)]) {
                nodes_[node].bases.push_back(*base);
            } else {
                nodes_[node].lacks_base = true;
            }
        }
        offer_as_base(node);
    }
    report_cycles();
}

void ClassSet::report_cycles() {
    enum class State : std::uint8_t { unseen, open, done };
    std::vector<State> states(nodes_.size(), State::unseen);
    std::vector<std::pair<std::size_t, std::size_t>> trail; // a node, and how many of its bases are done
    for (std::size_t start = 0; start < nodes_.size(); ++start) {
        if (states[start] == State::unseen) {
            trail.emplace_back(start, 0);
        }
        while (!trail.empty()) {
            const std::size_t index = trail.back().first;
            Node& node = nodes_[index];
            states[index] = State::open;
            if (trail.back().second == node.bases.size()) {
                states[index] = State::done;
                trail.pop_back();
            } else if (const std::size_t base = node.bases[trail.back().second++];
                       states[base] == State::unseen) {
                trail.emplace_back(base, 0);
            } else if (states[base] == State::open) {
                diagnostics_.push_back(
                    {Severity::warning, node.location,
                     fmt::format("the class {} inherits from itself through its base {}",
                                 quote(node.definition->name), quote(nodes_[base].definition->name)),
                     "remove one of the base(...) entries; an editor may refuse the whole file"});
            }
        }
    }
}

std::vector<const ClassSet::Node*> ClassSet::ancestry(const std::vector<std::size_t>& nodes) const {
    // Real classes have a dozen ancestors. The bound keeps a long chain from costing its square.
    constexpr std::size_t most_ancestors = 128;
    std::vector<const Node*> order;
    std::unordered_set<std::size_t> seen;
    const auto visit = [&](const auto& self, std::size_t node) -> void {
        if (seen.size() < most_ancestors && seen.insert(node).second) {
            for (const std::size_t base : nodes_[node].bases) {
                self(self, base);
            }
            order.push_back(&nodes_[node]);
        }
    };
    for (const std::size_t node : nodes) {
        visit(visit, node);
    }
    if (order.size() == most_ancestors) {
        order.push_back(nullptr);
    }
    return order;
}

bool ClassSet::has_key(std::string_view key) const {
    const auto gather = [this] {
        ViewSet keys;
        for (const Node& node : nodes_) {
            for (const Property& property : node.definition->properties) {
                keys.insert(property.key);
            }
        }
        return keys;
    };
    return all_keys_->get(gather).contains(key);
}

const FlatClass* ClassSet::find(std::string_view classname) const {
    const Placeable* placeable = placeable_.find(classname);
    if (placeable == nullptr) {
        return nullptr;
    }
    return &placeable->flat->get([&] {
        FlatClass flat{.complete = !placeable->nodes.empty()};
        for (const Node* node : ancestry(placeable->nodes)) {
            flat.complete = flat.complete && node != nullptr && !node->lacks_base;
            if (node != nullptr) {
                flat.add(*node->definition);
            }
        }
        return flat;
    });
}

std::optional<EntityClass> ClassSet::standalone(std::string_view classname) const {
    const Placeable* placeable = placeable_.find(classname);
    if (placeable == nullptr || placeable->nodes.empty()) {
        return std::nullopt;
    }
    const EntityClass& own = *nodes_[placeable->nodes.back()].definition;
    EntityClass whole{own.kind, own.name, own.description};
    ViewMap<Helper> helpers;
    ViewMap<Property> properties;
    for (const Node* node : ancestry({placeable->nodes.back()})) {
        if (node == nullptr) {
            continue;
        }
        for (const Helper& helper : node->definition->helpers) {
            helpers[helper.name] = helper;
        }
        for (const Property& property : node->definition->properties) {
            // Flags add up; anything else is replaced.
            std::vector<Choice> inherited = std::exchange(properties[property.key], property).choices;
            if (property.type == "flags") {
                std::erase_if(inherited, [&](const Choice& flag) {
                    return std::ranges::count(property.choices, flag.value, &Choice::value) > 0;
                });
                std::vector<Choice>& flags = properties[property.key].choices;
                flags.insert(flags.begin(), inherited.begin(), inherited.end());
            }
        }
    }
    for (const auto& [name, helper] : helpers) {
        whole.helpers.push_back(helper);
    }
    for (const auto& [key, property] : properties) {
        whole.properties.push_back(property);
    }
    return whole;
}

} // namespace maplint::fgd
