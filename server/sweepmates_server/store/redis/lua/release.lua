local room, epoch = unpack(ARGV)
if redis.call('HGET', key('room', room), 'epoch') == epoch then
  redis.call('HDEL', key('room', room), 'owner')
end
