//! Whole rows as values, so that one prepared statement inserts any number of them.

/// Declares a struct with each column of a table, in the table's order, or fails to compile.
///
/// A slice of them binds as `Array<$sql_type>`, which SQL reads with `unnest($n)`.
macro_rules! row {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident in $table:ident, bound as $sql_type:ident named $text:literal {
            $($field_visibility:vis $column:ident: $kind:ty,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Debug)]
        $visibility struct $name {
            $($field_visibility $column: $kind,)+
        }

        #[derive(diesel::sql_types::SqlType)]
        #[diesel(postgres_type(name = $text))]
        $visibility struct $sql_type;

        impl $crate::db::row::Row for $name {
            const COLUMNS: &[&str] = &[$(stringify!($column)),+];
        }

        const _: () = {
            use diesel::pg::Pg;
            use diesel::serialize::{self, Output, ToSql, WriteTuple};

            let _in_the_tables_order: ($($table::$column,)+) = $table::all_columns;

            impl ToSql<$sql_type, Pg> for $name {
                fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Pg>) -> serialize::Result {
                    let values = ($(&self.$column,)+);
                    WriteTuple::<$table::SqlType>::write_tuple(&values, &mut out.reborrow())
                }
            }
        };
    };
}
pub(crate) use row;

pub(crate) trait Row {
    const COLUMNS: &[&str];

    /// The columns but those `left_out`, each written by `term`, with commas between.
    fn columns(left_out: &[&str], term: impl Fn(&str) -> String) -> String {
        let wanted = Self::COLUMNS.iter().filter(|column| !left_out.contains(column));
        wanted.map(|column| term(column)).collect::<Vec<_>>().join(", ")
    }
}
