# lory_optimize(<target> [THREADS] [OPTIONS <option>...])
#
# Compiles a target's C, C++ and Fortran with Lory. THREADS also links libgomp, or libomp with
# -polly-omp-backend=LLVM, which suits a target with OpenMP of its own. OPTIONS are the plugin's.

get_filename_component(Lory_PLUGIN "${CMAKE_CURRENT_LIST_DIR}/../../liblory.so" REALPATH)
set_property(GLOBAL PROPERTY Lory_PLUGIN "${Lory_PLUGIN}")

function(lory_optimize target)
  cmake_parse_arguments(PARSE_ARGV 1 lory "THREADS" "" "OPTIONS")
  if(lory_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "lory_optimize does not know: ${lory_UNPARSED_ARGUMENTS}")
  endif()
  get_property(plugin GLOBAL PROPERTY Lory_PLUGIN)

  set(languages)
  foreach(language C CXX Fortran)
    if(CMAKE_${language}_COMPILER_ID MATCHES "^(Clang|LLVMFlang)$"
       AND CMAKE_${language}_COMPILER_VERSION MATCHES "^22[.]")
      list(APPEND languages ${language})
    elseif(CMAKE_${language}_COMPILER_LOADED)
      message(WARNING "Lory needs LLVM 22, so it leaves the ${language} of ${target} to "
        "${CMAKE_${language}_COMPILER_ID} ${CMAKE_${language}_COMPILER_VERSION}. "
        "Configure a new build folder with CC=clang-22 CXX=clang++-22 FC=flang-22.")
    endif()
  endforeach()
  if(NOT languages)
    return()
  endif()
  list(JOIN languages "," languages)

  if(lory_THREADS)
    list(PREPEND lory_OPTIONS -polly-parallel)
    set(runtime gomp)
    if(-polly-omp-backend=LLVM IN_LIST lory_OPTIONS)
      set(runtime -fopenmp=libomp)
    endif()
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${runtime})
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES $<LINK_ONLY:${runtime}>)
  endif()
  set(flags "-fpass-plugin=${plugin}")
  list(TRANSFORM lory_OPTIONS PREPEND "-mllvm=")
  list(APPEND flags ${lory_OPTIONS})
  # CMake's LTO is ThinLTO, which would leave the loops to the linker. Full LTO optimizes them as it
  # compiles, with these options, and for whichever target links them.
  set(config "$<UPPER_CASE:$<CONFIG>>")
  set(lto "$<TARGET_PROPERTY:INTERPROCEDURAL_OPTIMIZATION>")
  set(lto_here "$<TARGET_PROPERTY:INTERPROCEDURAL_OPTIMIZATION_${config}>")
  list(APPEND flags "$<$<OR:$<BOOL:${lto}>,$<BOOL:${lto_here}>>:-flto=full>")
  foreach(flag IN LISTS flags)
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:${languages}>:${flag}>")
  endforeach()
endfunction()
