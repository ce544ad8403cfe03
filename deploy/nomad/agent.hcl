# For every Nomad agent, server or client.

data_dir = "/var/lib/nomad"

# The first private address. Never let Nomad listen on a public one.
bind_addr = "{{ GetPrivateIP }}"

# Whoever may submit a job may run anything on every node.
acl {
  enabled = true
}

disable_update_check = true

consul {
  auto_advertise   = false
  server_auto_join = false
  client_auto_join = false
}
