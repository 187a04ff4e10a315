//! The networks on which the host has allowed other devices. Allowing them at home must not allow them in a café.

use serde::{Deserialize, Serialize};

use super::local::LocalNetwork;
use crate::protocol::NetworkChoice;

#[derive(Default, Serialize, Deserialize)]
pub struct Permission {
    #[serde(flatten)]
    pub choice: NetworkChoice,
    /// The networks that the computer was on each time the host allowed other devices.
    #[serde(default)]
    networks: Vec<LocalNetwork>,
    /// Set by `--lan`, which allows any network until the host makes a choice.
    #[serde(skip)]
    pub is_forced: bool,
    /// The networks on which the permission was last found to hold.
    #[serde(skip)]
    present: Vec<LocalNetwork>,
}

impl Permission {
    /// Records the host's choice. Switching access off forgets every network that was allowed.
    pub fn choose(&mut self, choice: NetworkChoice, here: &[LocalNetwork]) {
        self.networks.retain(|known| choice.lan && !here.iter().any(|network| network.is_same(known)));
        self.present = if choice.lan { here.to_vec() } else { Vec::new() };
        self.networks.extend_from_slice(&self.present);
        (self.choice, self.is_forced) = (choice, false);
    }

    /// Whether other devices may connect. The server listens on all networks or none, so each must be allowed.
    pub fn holds_on(&mut self, here: &[LocalNetwork]) -> bool {
        let is_known = |network: &LocalNetwork| self.networks.iter().any(|known| network.is_same(known));
        let continues = |network: &LocalNetwork| self.present.iter().any(|before| network.continues(before));
        let holds = self.choice.lan && here.iter().all(|network| is_known(network) || continues(network));
        if !holds || here.iter().all(is_known) {
            self.present = if holds { here.to_vec() } else { Vec::new() };
        }
        holds || self.is_forced
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub const YES: NetworkChoice = NetworkChoice { lan: true, address: None };

    pub fn network(host: u8, router: Option<u8>) -> LocalNetwork {
        let (address, netmask) = ([192, 168, 1, host].into(), [255, 255, 255, 0].into());
        LocalNetwork { address, netmask, router: router.map(|byte| [byte; 6]) }
    }

    fn restarted(permission: &Permission) -> Permission {
        serde_json::from_value(serde_json::json!(permission)).unwrap()
    }

    #[test]
    fn a_yes_holds_behind_the_routers_where_it_was_given_until_a_no() {
        let [home, club, cafe] = [1, 2, 3].map(|router| network(20, Some(router)));
        let mut permission = Permission::default();
        [&home, &club].into_iter().for_each(|here| permission.choose(YES, std::slice::from_ref(here)));

        for (here, holds) in [
            (vec![network(77, Some(1))], true),
            (vec![club], true),
            (vec![cafe.clone()], false),
            (vec![home.clone(), cafe.clone()], false),
            (vec![network(20, None)], false),
        ] {
            assert_eq!(restarted(&permission).holds_on(&here), holds, "{here:?}");
        }
        permission.choose(NetworkChoice::default(), &[]);
        permission.choose(YES, &[cafe]);
        assert!(!permission.holds_on(&[home]));
    }

    #[test]
    fn a_router_that_goes_quiet_shuts_nobody_out_but_another_in_its_place_does() {
        let mut permission = Permission::default();
        permission.choose(YES, &[network(20, Some(1))]);
        let moments = [None, Some(1), None, Some(3), None, Some(1)];
        let held = moments.map(|router| permission.holds_on(&[network(20, router)]));
        assert_eq!(held, [true, true, true, false, false, true]);
    }

    #[test]
    fn a_yes_that_was_stored_without_its_network_is_asked_for_again() {
        let mut stored: Permission = serde_json::from_str(r#"{"lan": true, "address": null}"#).unwrap();
        assert!(stored.choice.lan && !stored.holds_on(&[network(20, Some(1))]));
    }
}
