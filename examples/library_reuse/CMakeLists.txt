# A project of its own. After `cmake --install build --prefix PREFIX`:
#   cmake -S examples/library_reuse -B reuse -DCMAKE_PREFIX_PATH=PREFIX && cmake --build reuse
cmake_minimum_required(VERSION 3.22)
project(library_reuse LANGUAGES CXX)

find_package(hanoi 1.0 CONFIG REQUIRED)

add_executable(library_reuse main.cpp)
target_link_libraries(library_reuse PRIVATE hanoi::hanoi)
