# cmake -B build -DCMAKE_PREFIX_PATH=DIR [-Dgo9_USE_STATIC_LIBS=ON] && cmake --build build
cmake_minimum_required(VERSION 3.16)
project(review LANGUAGES CXX)

find_package(go9 0.1 REQUIRED)

add_executable(review review.cpp)
set_target_properties(review PROPERTIES CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF)
target_link_libraries(review PRIVATE go9::go9)
