#include <cstdarg>
#include <cstddef>

// AngelScript 2.35.1 formats a message of over 1,023 bytes twice from one va_list, and crashes. A function
// with a long list of parameters is enough. The linker sends those calls here, where each gets its own copy
// of the list.

int real_format(char* text, std::size_t size, int flag, std::size_t room, const char* format,
                std::va_list arguments) asm("__real___vsnprintf_chk");
int format_from_copy(char* text, std::size_t size, int flag, std::size_t room, const char* format,
                     std::va_list arguments) asm("__wrap___vsnprintf_chk");

int format_from_copy(char* text, std::size_t size, int flag, std::size_t room, const char* format,
                     std::va_list arguments) {
    std::va_list copy;
    va_copy(copy, arguments);
    const int length = real_format(text, size, flag, room, format, copy);
    va_end(copy);
    return length;
}
