#pragma once

#include "liblint/site/resolve.h"
#include <set>

namespace maplint {

/// Finds what paths lead to, each once. Safe to share between threads.
class Paths {
public:
    explicit Paths(const Layout& layout) : layout_(layout) {}

    const Resolved& resolved(std::string_view base, std::string_view value, Writer writer) const;
    /// The custom files that match a path with * in it, and the access faults that may hide more.
    const Tree& matches_of(const std::string& wildcard) const;
    const Tree& own_tree() const;
    /// The name of another map's .res that is this very file, through a link.
    std::optional<std::string> other_name_of(const File& res) const;

private:
    const Layout& layout_;
    OnceCache<std::string, Resolved> paths_;
    OnceCache<std::string, Tree> matches_;
    Once<Tree> tree_;
    Once<std::map<FileIdentity, std::set<std::string>>> res_names_;
};

} // namespace maplint
