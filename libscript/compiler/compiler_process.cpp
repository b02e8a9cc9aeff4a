#include "libscript/compiler/compiler_process.h"

#include "libscript/compiler/wire.h"

#include <new>

namespace maplint::script {
namespace {

constexpr std::string_view child_argument = "--internal-compile-scripts";

/// Each part of a child's answer starts with one of these.
enum class Answer : char { started, api_taken, api_refused, message, out_of_memory, done };

std::filesystem::path& compiler_program() {
    static std::filesystem::path program = own_program();
    return program;
}

void send_answer(Answer answer) {
    const auto mark = static_cast<char>(answer);
    tell_parent({&mark, 1});
}

[[noreturn]] void end_with(Answer answer) {
    send_answer(answer);
    end_child();
}

void do_job(std::string input) {
    CompileJob job;
    if (std::istringstream bytes(std::move(input)); !read_from(bytes, job)) {
        return;
    }
    send_answer(Answer::started);
    try {
        // Messages go one by one, since the one before a crash often names the mistake.
        compile_here(job, {.on_api_taken = [] { send_answer(Answer::api_taken); },
                           .on_message =
                               [](const EngineMessage& message) {
                                   tell_parent(static_cast<char>(Answer::message) + to_bytes(message));
                               },
                           .on_built = [] { end_with(Answer::done); }});
    } catch (const FileError& refusal) {
        send_answer(Answer::api_refused);
        tell_parent(refusal.reason());
    }
}

} // namespace

EngineRun compile_in_child(const CompileJob& job, const ChildLimits& limits) {
    const ChildRun child = run_child(compiler_program(), std::string(child_argument), to_bytes(job), limits);
    EngineRun run;
    std::optional<Answer> last;
    std::istringstream rest(child.output);
    for (char mark = 0; rest.get(mark);) {
        last = static_cast<Answer>(mark);
        if (last == Answer::api_refused) {
            throw FileError(job.api.file, child.output.substr(static_cast<std::size_t>(rest.tellg())));
        }
        if (last == Answer::message && !read_from(rest, run.messages.emplace_back())) {
            run.messages.pop_back();
            break;
        }
    }
    if (last == Answer::done) {
        run.end = EngineRun::End::done;
    } else if (last == Answer::out_of_memory) {
        run.end = EngineRun::End::out_of_memory;
    } else if (child.end == ChildRun::End::out_of_time) {
        run.end = EngineRun::End::out_of_time;
    } else if (child.end == ChildRun::End::too_much_output) {
        run.end = EngineRun::End::too_many_messages;
    } else if (!last) {
        run.end = EngineRun::End::not_started;
        run.trouble = child.trouble.empty() ? "it ended at once" : child.trouble;
    } else if (last == Answer::started) {
        refuse_api(job.api.file, "AngelScript crashes on it");
    }
    return run;
}

void serve_if_compiler_child(std::span<const std::string> arguments) {
    if (arguments.size() != 1 || arguments.front() != child_argument) {
        return;
    }
    const auto give_up = [] { end_with(Answer::out_of_memory); };
    std::set_new_handler(give_up);
    on_engine_out_of_memory(give_up);
    do_job(become_child());
    end_child();
}

void use_compiler_program(std::filesystem::path program) {
    compiler_program() = std::move(program);
}

} // namespace maplint::script
