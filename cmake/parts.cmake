# usage: cardsmith_sources(TARGET PATTERN...)
function(cardsmith_sources target)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(${target} PRIVATE ${sources})
endfunction()

# For code that takes none of a run's time. It then builds much sooner.
function(cardsmith_optimise_less target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitized>:-O0>)
endfunction()
