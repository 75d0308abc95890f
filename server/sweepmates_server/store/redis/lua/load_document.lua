return load_document(unpack(ARGV))
