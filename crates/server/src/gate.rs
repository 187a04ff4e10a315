use std::io;
use std::net::{Ipv4Addr, SocketAddr};

use axum::serve::Listener;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, oneshot};

type Move = (Ipv4Addr, oneshot::Sender<io::Result<()>>);

/// A listener that can move to another address on the same port. Connections that it has let in carry on.
pub struct Gate {
    address: SocketAddr,
    listener: Option<TcpListener>,
    moves: mpsc::Receiver<Move>,
}

pub struct GateHandle {
    pub port: u16,
    moves: mpsc::Sender<Move>,
}

impl Gate {
    pub async fn open(ip: Ipv4Addr, port: u16) -> io::Result<(Self, GateHandle)> {
        let listener = TcpListener::bind((ip, port)).await?;
        let address = listener.local_addr()?;
        let (handle, moves) = mpsc::channel(1);
        Ok((Self { address, listener: Some(listener), moves }, GateHandle { port: address.port(), moves: handle }))
    }

    async fn move_to(&mut self, ip: Ipv4Addr) -> io::Result<()> {
        // The wildcard address overlaps every other, so the old listener has to go first.
        self.listener = None;
        let address = SocketAddr::from((ip, self.address.port()));
        let moved = TcpListener::bind(address).await.map(|listener| {
            (self.address, self.listener) = (address, Some(listener));
        });
        if moved.is_err() {
            let back = TcpListener::bind(self.address).await;
            self.listener =
                back.inspect_err(|error| tracing::error!("cannot listen on {}: {error}", self.address)).ok();
        }
        moved
    }
}

impl GateHandle {
    /// If this fails, the gate stays where it was.
    pub async fn move_to(&self, ip: Ipv4Addr) -> io::Result<()> {
        let (reply, moved) = oneshot::channel();
        self.moves.send((ip, reply)).await.map_err(io::Error::other)?;
        moved.await.map_err(io::Error::other)?
    }
}

impl Listener for Gate {
    type Io = TcpStream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (TcpStream, SocketAddr) {
        loop {
            let caller = async {
                match &mut self.listener {
                    Some(listener) => Listener::accept(listener).await,
                    None => std::future::pending().await,
                }
            };
            tokio::select! {
                caller = caller => return caller,
                Some((ip, reply)) = self.moves.recv() => drop(reply.send(self.move_to(ip).await)),
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Ok(self.address)
    }
}

/// Only Linux answers on all of 127.0.0.0/8.
#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_gate_moves_on_its_port_or_stays_where_it_was() {
        let [first, second, taken] = [1, 2, 3].map(|host| Ipv4Addr::new(127, 0, 0, host));
        let (mut gate, handle) = Gate::open(first, 0).await.unwrap();
        let _squatter = TcpListener::bind((taken, handle.port)).await.unwrap();
        tokio::spawn(async move {
            loop {
                gate.accept().await;
            }
        });
        let answers = async |ip| TcpStream::connect((ip, handle.port)).await.is_ok();

        handle.move_to(second).await.unwrap();
        assert_eq!([answers(first).await, answers(second).await], [false, true]);

        assert_eq!(handle.move_to(taken).await.unwrap_err().kind(), io::ErrorKind::AddrInUse);
        assert!(answers(second).await);
    }
}
