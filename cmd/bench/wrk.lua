-- With no request or response function, wrk runs no Lua while it measures.
function init(args)
  wrk.method = args[1]
  if args[2] ~= "" then wrk.body = args[2] end
end

function done(summary, latency)
  local e = summary.errors
  print(string.format(
    '{"Requests": %d, "Bytes": %d, "Seconds": %f, "P50": %f, "P99": %f, "Broken": %d, "Refused": %d}',
    summary.requests, summary.bytes, summary.duration / 1e6,
    latency:percentile(50) / 1e3, latency:percentile(99) / 1e3,
    e.connect + e.read + e.write + e.timeout, e.status))
end
