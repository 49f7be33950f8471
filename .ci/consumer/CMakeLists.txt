# A project that uses go9: from GO9_REPOSITORY or GO9_FOLDER if one is set, or else as installed.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C CXX)

if(GO9_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(go9 GIT_REPOSITORY "${GO9_REPOSITORY}" GIT_TAG origin/HEAD)
  FetchContent_MakeAvailable(go9)
elseif(GO9_FOLDER)
  add_subdirectory("${GO9_FOLDER}" go9)
else()
  find_package(go9 0.1...<99 REQUIRED)
endif()

set(CMAKE_CXX_STANDARD 17)
enable_testing()
foreach(kind IN ITEMS go9 static shared)
  if(NOT TARGET go9::${kind})
    continue()
  endif()
  add_executable(with_${kind} app.cpp)
  target_link_libraries(with_${kind} PRIVATE go9::${kind})
  add_test(NAME ${kind} COMMAND with_${kind})
endforeach()

if(WIN32)
  add_custom_command(TARGET with_shared POST_BUILD COMMAND "${CMAKE_COMMAND}" -E copy_if_different
    "$<TARGET_FILE:go9::shared>" "$<TARGET_FILE_DIR:with_shared>")
endif()
