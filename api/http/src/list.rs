/// Declares the wire type of a list. Client generators make duplicate classes of a generic one.
#[macro_export]
macro_rules! list {
    ($(#[$doc:meta])* $name:ident of $item:ident) => {
        $(#[$doc])*
        #[derive(serde::Serialize, utoipa::ToSchema)]
        pub struct $name {
            pub items: Vec<$item>,
            /// Pass this as `after` for the next page. Null on the last one.
            #[schema(required)]
            pub next: Option<String>,
        }

        impl From<::model::Page<$item>> for $name {
            fn from(page: ::model::Page<$item>) -> Self {
                Self { items: page.items, next: page.next }
            }
        }
    };
}
