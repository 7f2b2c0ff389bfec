import type { Reason } from "../outcome.js";

const reason = (code: string, message: string): Reason => ({ code, message });

export const REASONS = {
  standardized: reason("address.standardized", "Written in the postal service's standard form."),
  numberInDigits: reason("address.number_in_digits", "The house number was written in digits."),
  typeRespelt: reason("address.street_type_corrected", "The spelling of the street type was corrected."),
  numberMissing: reason("address.number_missing", "This street has no house number."),
  unitNumberMissing: reason("address.unit_number_missing", "The apartment or suite has no number."),
  moved: reason("address.moved", "Part of the address was moved to its own field."),
  filled: reason("address.filled", "Filled in from the rest of the address."),
  repeated: reason("address.parts_conflict", "This part of the address is given twice, in different ways."),
  unclear: reason("address.unclear", "This could be read in more than one way, so it is kept as typed."),
  countryMissing: reason(
    "address.country_missing",
    "This looks like an address in another country. Please add the country.",
  ),
  notACity: reason("city.unlikely", "This does not look like the name of a city."),
  cityExpanded: reason("city.expanded", "The city's name was written in full."),
  cityRespelt: reason("city.corrected", "The spelling of the city was corrected to match the ZIP code."),
  regionRespelt: reason("region.corrected", "The spelling of the state or province was corrected."),
  regionUnknown: reason("region.unknown", "This is not a state or province of the address's country."),
  zeroRestored: reason("postal_code.zero_restored", "The postal code's leading zero was put back."),
  postalCodeMalformed: reason("postal_code.malformed", "This does not have the form of a postal code in this country."),
  postalCodeUnknown: reason("postal_code.unknown", "No ZIP code starts with these digits."),
  regionConflict: reason("postal_code.region_conflict", "The postal code belongs to another state or province."),
  cityConflict: reason("postal_code.city_conflict", "The ZIP code belongs to another city."),
  countryNamed: reason("country.standardized", "The country was written in its standard form."),
  countryUnknown: reason("country.unknown", "This is not a country that we know."),
};
