-- Store a document unless there is one by its id. Answers the body that stands.

local now, kind, id, body = unpack(ARGV)
local standing = load_document(now, kind, id)
if standing then return standing end
put_document(unpack(ARGV))
return body
