// The part of the shim that reads the host's command line.

#pragma once

#include "llvm/Support/CommandLine.h"
#include <deque>

using namespace llvm;

using Collect = void (*)(void *Into, const char *Text);

namespace {

template <class Option>
void collectValue(cl::Option *Found, Collect Add, void *Into) {
  Add(Into, std::to_string(static_cast<Option *>(Found)->getValue()).c_str());
}

// Stands in for any of the host's enumerations.
enum class Choice : int {};

template <bool External>
void collectName(cl::Option *Found, Collect Add, void *Into) {
  auto *Option = static_cast<cl::opt<Choice, External> *>(Found);
  cl::generic_parser_base &Names = Option->getParser();
  for (unsigned At = 0; At < Names.getNumOptions(); At++)
    if (static_cast<const cl::OptionValue<Choice> &>(Names.getOptionValue(At))
            .getValue() == Option->getValue())
      Add(Into, Names.getOption(At).str().c_str());
}

} // namespace

extern "C" {

bool lory_option_exists(const char *Name) {
  return cl::getRegisteredOptions().count(Name);
}

// Both strings must live as long as the process.
void lory_option_register(const char *Name, const char *Help, bool IsFlag) {
  // Never destroyed, since LLVM may read its options while the process exits.
  static auto &Options = *new std::deque<cl::list<std::string>>;
  Options.emplace_back(StringRef(Name), cl::desc(Help),
                       IsFlag ? cl::ValueOptional : cl::ValueRequired);
}

// `Type` is an `OptionType`, and must be the option's exact type.
void lory_option_values(const char *Name, int Type, Collect Add, void *Into) {
  cl::Option *Found = cl::getRegisteredOptions().lookup(Name);
  if (!Found || !Found->getNumOccurrences())
    return;
  switch (Type) {
  case 0:
    return collectValue<cl::opt<bool>>(Found, Add, Into);
  case 1:
    return collectValue<cl::opt<bool, true>>(Found, Add, Into);
  case 2:
    return collectValue<cl::opt<int, true>>(Found, Add, Into);
  case 3:
    for (int Value : *static_cast<cl::list<int> *>(Found))
      Add(Into, std::to_string(Value).c_str());
    return;
  case 4:
    return collectName<false>(Found, Add, Into);
  case 5:
    return collectName<true>(Found, Add, Into);
  case 6:
    return Add(Into, static_cast<cl::opt<std::string> *>(Found)->c_str());
  default:
    for (auto &Value : *static_cast<cl::list<std::string> *>(Found))
      Add(Into, Value.c_str());
  }
}

// The option must be a `cl::opt<bool>`.
void lory_option_clear(const char *Name) {
  static_cast<cl::opt<bool> *>(cl::getRegisteredOptions().lookup(Name))
      ->setValue(false);
}
}
