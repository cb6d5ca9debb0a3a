# What the command and the page both use. Each compiles these sources with its own compiler.
add_library(hanoi_shared INTERFACE)
target_sources(hanoi_shared INTERFACE
  descriptions.cpp findings.cpp grader.cpp numbers.cpp puzzle.cpp random_tasks.cpp)
