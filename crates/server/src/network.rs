//! Who can reach the server, and the links that lead to it.

use std::io;
use std::net::{IpAddr, Ipv4Addr};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use qrcode::QrCode;
use qrcode::render::svg;
use store::Store;
use table::msg;
use tokio::sync::{Mutex, watch};

use crate::fault::Fault;
use crate::gate::{Gate, GateHandle};
use crate::protocol::{Link, Network, NetworkChoice};
use crate::public_url::PublicUrl;
use crate::token::Token;

const SETTING: &str = "network";

/// How far the server can be reached: from this computer, from its networks too, or through a proxy.
pub struct Reach {
    pub public_url: Option<PublicUrl>,
    choice: watch::Sender<NetworkChoice>,
    gate: GateHandle,
    choosing: Mutex<()>,
}

impl Reach {
    pub async fn remembered(store: &Store) -> Result<NetworkChoice, store::Error> {
        Ok(store.setting(SETTING).await?.unwrap_or_default())
    }

    pub async fn listen(choice: NetworkChoice, port: u16, public_url: Option<PublicUrl>) -> io::Result<(Gate, Self)> {
        let (gate, handle) = Gate::open(listening_address(choice), port).await?;
        Ok((gate, Self { public_url, choice: watch::Sender::new(choice), gate: handle, choosing: Mutex::default() }))
    }

    pub async fn choose(&self, choice: NetworkChoice, store: &Store) -> Result<(), Fault> {
        let _one_at_a_time = self.choosing.lock().await;
        if choice.lan != self.choice.borrow().lan {
            let moved = self.gate.move_to(listening_address(choice)).await;
            moved.map_err(|error| Fault::internal(msg!("server-cannot-listen", problem = error.to_string()), error))?;
        }
        self.choice.send_replace(choice);
        Ok(store.set_setting(SETTING, &choice).await?)
    }

    /// Whether to serve a peer. One that connected while the network was let in may still be there.
    pub fn admits(&self, peer: IpAddr) -> bool {
        peer.is_loopback() || self.choice.borrow().lan
    }

    /// Waits until a peer is no longer admitted.
    pub async fn shuts_out(&self, peer: IpAddr) {
        let mut choice = self.choice.subscribe();
        while self.admits(peer) && choice.changed().await.is_ok() {}
    }

    /// The network as it is now, since a laptop moves between them. An address counts only while it is this computer's.
    pub fn network(&self, wanted: Option<Ipv4Addr>) -> Network {
        let choice = *self.choice.borrow();
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let addresses = likeliest_first(interfaces.iter().filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) if interface.is_oper_up() || interface.is_p2p() => Some((interface.name.as_str(), ip)),
            _ => None,
        }));
        let mut candidates = wanted.iter().chain(&choice.address).chain(&addresses);
        let address = candidates.find(|ip| choice.lan && addresses.contains(ip)).copied();
        let public_url = self.public_url.as_ref().map(PublicUrl::to_string);
        Network { lan: choice.lan, address: address.unwrap_or(Ipv4Addr::LOCALHOST), addresses, public_url }
    }

    /// What links for other people begin with.
    pub fn shared_url(&self, network: &Network) -> String {
        network.public_url.clone().unwrap_or_else(|| self.url(network.address))
    }

    pub fn url(&self, address: Ipv4Addr) -> String {
        format!("http://{address}:{}", self.gate.port)
    }
}

fn listening_address(choice: NetworkChoice) -> Ipv4Addr {
    if choice.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }
}

/// Orders addresses by how likely a phone in the same room is to reach them.
fn likeliest_first<'a>(interfaces: impl IntoIterator<Item = (&'a str, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    const VIRTUAL: [&str; 12] =
        ["docker", "br-", "bridge", "veth", "virbr", "vm", "vbox", "tun", "utun", "wg", "tailscale", "zt"];
    let mut found: Vec<_> = interfaces.into_iter().filter(|(_, ip)| !ip.is_loopback()).collect();
    found.sort_by_key(|(name, ip)| {
        let is_virtual = VIRTUAL.iter().any(|prefix| name.to_lowercase().starts_with(prefix));
        (ip.is_link_local(), is_virtual, !ip.is_private(), ip.octets()[0] != 192)
    });
    found.into_iter().map(|(_, ip)| ip).collect()
}

pub fn route(url: &str, page: &str, table: &str, token: &Token) -> String {
    format!("{url}/#/{page}/{table}/{}", token.reveal())
}

pub fn link(url: String) -> Result<Link, Fault> {
    let code = QrCode::new(&url).map_err(|error| Fault::internal(msg!("server-rules-failed"), error))?;
    let image = code.render::<svg::Color>().module_dimensions(6, 6).build();
    Ok(Link { url, qr: format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(image)) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_tunnels_and_containers() {
        let interfaces = [
            ("lo", [127, 0, 0, 1]),
            ("eth1", [169, 254, 3, 3]),
            ("tailscale0", [100, 64, 0, 9]),
            ("vEthernet (WSL)", [172, 20, 0, 1]),
            ("eth0", [10, 0, 0, 5]),
            ("wlan0", [192, 168, 1, 20]),
        ];
        let sorted = likeliest_first(interfaces.map(|(name, ip)| (name, ip.into())));
        assert_eq!(sorted.iter().map(|ip| ip.octets()[0]).collect::<Vec<_>>(), [192, 10, 172, 100, 169]);
    }

    #[tokio::test]
    async fn other_devices_are_shut_out_until_the_host_lets_them_in() {
        let (_gate, reach) = Reach::listen(NetworkChoice::default(), 0, None).await.unwrap();
        let phone = IpAddr::from([192, 168, 1, 30]);
        assert!(reach.admits(Ipv4Addr::LOCALHOST.into()) && !reach.admits(phone));

        reach.choice.send_modify(|choice| choice.lan = true);
        assert!(reach.admits(phone));

        tokio::join!(reach.shuts_out(phone), async { reach.choice.send_modify(|choice| choice.lan = false) });
    }
}
