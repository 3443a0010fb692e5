//! TLS in front of the stand-in, so that it can be `https://discord.com`.

use std::net::SocketAddr;
use std::sync::Arc;

use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::rustls;

/// Listens with a fresh certificate for `discord.com`, and passes the plain bytes on.
#[allow(deprecated, reason = "ring is what the bot's own TLS is built on")]
pub async fn tls_before(plain: SocketAddr) -> (SocketAddr, Vec<u8>) {
    let made = rcgen::generate_simple_self_signed([
        "discord.com".to_owned(),
        "cdn.discordapp.com".to_owned(),
    ])
    .unwrap();
    let key = rustls::pki_types::PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
    let config = rustls::ServerConfig::builder_with_provider(
        rustls::crypto::ring::default_provider().into(),
    )
    .with_safe_default_protocol_versions()
    .unwrap()
    .with_no_client_auth()
    .with_single_cert(vec![made.cert.der().clone()], key)
    .unwrap();
    let (acceptor, listener) = (
        tokio_rustls::TlsAcceptor::from(Arc::new(config)),
        TcpListener::bind("127.0.0.1:0").await.unwrap(),
    );
    let address = listener.local_addr().unwrap();
    tokio::spawn(async move {
        while let Ok((outer, _)) = listener.accept().await {
            let acceptor = acceptor.clone();
            tokio::spawn(async move {
                let mut inner = TcpStream::connect(plain).await?;
                [&outer, &inner]
                    .iter()
                    .try_for_each(|stream| stream.set_nodelay(true))?;
                tokio::io::copy_bidirectional(&mut acceptor.accept(outer).await?, &mut inner).await
            });
        }
    });
    (address, made.cert.der().to_vec())
}
