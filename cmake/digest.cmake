# Writes OUTPUT, a C file with a digest of the files in SOURCES. Two builds that have the same one
# draw the same frames, wherever they were made.
set(digests "")
foreach(source IN LISTS SOURCES)
  file(SHA1 ${source} digest)
  string(APPEND digests ${digest})
endforeach()
string(SHA1 digest "${digests}")
file(WRITE ${OUTPUT} "const char orrery_source_digest[] = \"${digest}\";\n")
