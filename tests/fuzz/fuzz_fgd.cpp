#include "fgd/class_set.h"
#include "fgd/writer.h"
#include "tests/fuzz/targets.h"

void maplint::test::fuzz_fgd(std::string_view bytes) {
    fgd::FgdFile file = fgd::read_fgd(source_of(bytes));
    require(!fgd::write_fgd(file.classes, fgd::Editor::jack).empty());
    fgd::ClassSet classes;
    classes.add(std::move(file));
    classes.link();
    require_located(classes.diagnostics());
    for (const std::string_view name : classes.names()) {
        require(classes.standalone(name) || !classes.find(name)->complete);
    }
}
