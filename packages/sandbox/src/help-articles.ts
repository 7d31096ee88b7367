/** The sandbox bank's help articles, by title and then by heading. They match how transfers and bookings work here. */
export const HELP_ARTICLES: Record<string, Record<string, string>> = {
  Transfers: {
    'Transfer fees': 'Transfers within India are free, whatever the amount. There is no charge for receiving money.',
    'Transfer limits':
      'You can send up to your available balance. A transfer of ₹50,000 or more is reviewed by a person before it is sent.',
    'How long a transfer takes':
      'A transfer arrives within seconds, on any day of the year. One that needs a review can take up to a day.',
    'Cancelling a transfer':
      'A transfer cannot be cancelled or reversed once it is sent. If you paid the wrong person, ask us to request a refund from their bank.',
    'New payees':
      'To pay someone who is not a registered payee you need a six-digit one-time code (OTP). The code is valid for five minutes.',
  },
  Cards: {
    'Lost or stolen cards':
      'Block a lost or stolen card at once. Blocking is permanent: a blocked card cannot be unblocked, even if you find it.',
    'Replacement cards':
      'A replacement card costs ₹200 and arrives by post within five working days. It is free if the old card was stolen.',
    'Using a card abroad':
      'Your debit card works abroad. Foreign payments carry a fee of 2%, and an ATM withdrawal abroad costs ₹125.',
    'Cash withdrawals': 'You can withdraw up to ₹25,000 in cash a day. ATM withdrawals in India are free.',
  },
  Accounts: {
    'Interest on savings':
      'The savings account earns interest at a rate of 3.5% a year. Interest is worked out daily and paid every quarter.',
    'Minimum balance': 'There is no minimum balance and no monthly fee. The account cannot be overdrawn.',
    'Fixed deposits':
      'A fixed deposit earns 6.5% a year for a term of one to five years, from ₹10,000. Breaking it early lowers the rate by one point.',
  },
  Branch: {
    'Opening hours': 'The branch is open Monday to Friday from 10:00 to 17:00 IST. It is closed at weekends.',
    Appointments:
      'An appointment with an adviser is free and lasts an hour. You can book one up to five working days ahead.',
  },
  Security: {
    'Suspicious calls and messages':
      'We never ask for your PIN or password. If a caller asks for one, or for a one-time code, it is a scam: hang up and tell us.',
  },
};
