# Two replicas behind nginx. See docs/hosting/replicas.md.
name: archdemon

# Docker's default keeps every line for ever.
x-logging: &logging
  driver: local
  options: {max-size: 10m, max-file: "3"}

x-replica: &replica
  logging: *logging
  build: ..
  restart: unless-stopped
  environment:
    ARCHDEMON_BASE_URL: https://${DOMAIN:?set DOMAIN to the name on your certificate}/archdemon
    # No port of a replica is published, so only this project's network reaches the metrics.
    ARCHDEMON_METRICS_ADDR: ":9090"
  # Whichever replica starts first writes the secret here, for both.
  volumes: [config:/config]
  mem_limit: 256m
  memswap_limit: 256m
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  ulimits: {nofile: 65536}

services:
  one: *replica
  two: *replica

  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    logging: *logging
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ${CERTIFICATES:?set CERTIFICATES to the folder that holds fullchain.pem and privkey.pem}:/etc/nginx/tls:ro
      - /var/www/acme:/var/www/acme:ro
    ulimits: {nofile: 65536}
    depends_on: [one, two]

volumes:
  config:
