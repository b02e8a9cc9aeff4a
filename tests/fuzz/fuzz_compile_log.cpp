#include "libmap/formats/compile_log.h"
#include "tests/fuzz/targets.h"

void maplint::test::fuzz_compile_log(std::string_view bytes) {
    const auto source = source_of(bytes);
    std::vector<CompilerMessage> messages = read_compile_errors(*source);
    const std::vector<CompileStage> stages = read_compile_log(*source);
    require(stages.size() <= 4);
    for (const CompileStage& stage : stages) {
        messages.insert(messages.end(), stage.warnings.begin(), stage.warnings.end());
    }
    for (const CompilerMessage& message : messages) {
        require(message.location.offset < bytes.size() && is_finite(message.position().value_or(Vec3{})));
        require(!message.brush() || message.text.find("Brush") != std::string_view::npos);
    }
    for (const Vec3 point : read_pointfile(*source)) {
        require(is_finite(point));
    }
}
