-- Answers 1 if there was one.

return drop_document(ARGV[1] .. ':' .. ARGV[2])
