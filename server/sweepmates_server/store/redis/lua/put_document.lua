put_document(unpack(ARGV))
