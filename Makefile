include go9-ffi/install.mk
